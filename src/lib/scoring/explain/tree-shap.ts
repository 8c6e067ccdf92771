/*
 * Exact Shapley values for trees, with unknown inputs following the training rows' shares.
 *
 * Let each input be known with probability t. The expected output is then a polynomial, and an
 * input's Shapley value is the integral over t of the slope for that input (Owen, 1972). One pass
 * down a tree and one back give every slope, and a few Gauss-Legendre points give the integral
 * exactly, so a tree costs its splits times half its depth.
 */
import type { Attribution } from '../models/kind';
import type { Forest } from '../models/trees/forest';
import { sum, type Numbers } from '../statistics';
import { planFor } from './tree-plan';

/** An input held as known (1) or unknown (0), rather than known with probability t. */
interface Held {
  input: number;
  chance: 0 | 1;
}

function makeScratch(nodeCount: number) {
  return {
    /** Whether the row passes every split on its parent's input, down to this node of the tree. */
    passes: new Uint8Array(nodeCount),
    /** Two for each node: the chance of reaching it at a pair of points, times their weights. */
    reach: new Float64Array(2 * nodeCount),
    /** For each split: how much knowing its input adds to the chance of going left. */
    lean: new Float64Array(nodeCount),
    heldStarts: new Int32Array(nodeCount)
  };
}

let scratch = makeScratch(0);

function addSlopes(forest: Forest, row: Numbers, scale: number, into: Float64Array, held?: Held) {
  const { feature, threshold, left } = forest;
  const { trees, leftShare, earlier, expected } = planFor(forest);
  if (scratch.lean.length < feature.length) scratch = makeScratch(feature.length);
  const { passes, reach, lean, heldStarts } = scratch;

  for (const tree of trees) {
    const { root, splits, weights, chances } = tree;
    if (held && !splits.some((node) => feature[node] === held.input)) continue;
    const rowStarts = held ? heldStarts : tree.rowStarts;
    for (let at = 0; held && at < splits.length; at++) {
      const isHeld = feature[splits[at]] === held.input;
      rowStarts[at] = isHeld ? held.chance * 2 * weights.length : tree.rowStarts[at];
    }

    passes[0] = 1;
    for (let at = 0; at < splits.length; at++) {
      const node = splits[at];
      const goesLeft = +(row[feature[node]] <= threshold[node]);
      // Where the row has failed an earlier split on this input, the input cannot be known.
      const hasPassed = passes[earlier[node] - root];
      passes[left[node] - root] = hasPassed & goesLeft;
      passes[left[node] - root + 1] = hasPassed & ~goesLeft;
      lean[at] = hasPassed * (goesLeft - leftShare[node]);
    }

    for (let point = 0; point < weights.length; point += 2) {
      reach[0] = scale * weights[point];
      reach[1] = scale * weights[point + 1];
      for (let at = 0; at < splits.length; at++) {
        const node = splits[at];
        const here = (node - root) << 1;
        const child = (left[node] - root) << 1;
        const known = rowStarts[at] + (point << 1);
        const share = leftShare[node];
        const pull = lean[at];
        const first = reach[here];
        const second = reach[here + 1];
        const firstLeft = first * (share + pull * chances[known]);
        const secondLeft = second * (share + pull * chances[known + 2]);
        reach[child] = firstLeft;
        reach[child + 1] = secondLeft;
        reach[child + 2] = first - firstLeft;
        reach[child + 3] = second - secondLeft;
      }

      for (let at = splits.length - 1; at >= 0; at--) {
        const node = splits[at];
        const here = (node - root) << 1;
        const child = left[node] << 1;
        const known = rowStarts[at] + (point << 1);
        const share = leftShare[node];
        const pull = lean[at];
        const firstRight = expected[child + 2];
        const secondRight = expected[child + 3];
        const firstGap = expected[child] - firstRight;
        const secondGap = expected[child + 1] - secondRight;
        expected[node << 1] = firstRight + (share + pull * chances[known]) * firstGap;
        expected[(node << 1) + 1] = secondRight + (share + pull * chances[known + 2]) * secondGap;
        const first = reach[here] * chances[known + 1] * firstGap;
        const second = reach[here + 1] * chances[known + 3] * secondGap;
        into[feature[node]] += pull * (first + second);
      }
    }
  }
}

/** Explains the mean of some forests. */
export function treeShap(forests: Forest[], row: Numbers): Attribution {
  const contributions = new Float64Array(row.length);
  let base = 0;
  for (const forest of forests) {
    base += planFor(forest).base / forests.length;
    addSlopes(forest, row, 1 / forests.length, contributions);
  }
  return { base, contributions, residual: 0 };
}

/**
 * One input's row of the Shapley interaction matrix: half of what it does jointly with each other
 * input, and in its own place what it does alone. The row sums to the input's contribution.
 */
export function treeInteractions(forests: Forest[], row: Numbers, input: number): Float64Array {
  const shared = new Float64Array(row.length);
  for (const forest of forests) {
    addSlopes(forest, row, 0.5 / forests.length, shared, { input, chance: 1 });
    addSlopes(forest, row, -0.5 / forests.length, shared, { input, chance: 0 });
  }
  shared[input] = treeShap(forests, row).contributions[input] - sum(shared);
  return shared;
}
