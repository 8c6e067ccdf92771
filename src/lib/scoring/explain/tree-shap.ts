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
import { gaussLegendre, type Quadrature } from './quadrature';

interface TreePlan extends Quadrature {
  start: number;
  /** The nodes that are not leaves, parents first. */
  splits: Int32Array;
}

/** What does not depend on the row. */
interface Plan {
  base: number;
  trees: TreePlan[];
  /** A node's share of its parent's training rows. */
  share: Float64Array;
  /** The child of the nearest split above on the same input, on the way to this one; or -1. */
  earlier: Int32Array;
  /** The product of the shares at the splits above that test the same input. */
  earlierShare: Float64Array;
  /** The most numbers that one tree needs: one for each node at each of its points. */
  room: number;
}

const plans = new WeakMap<Forest, Plan>();

function planFor(forest: Forest): Plan {
  const known = plans.get(forest);
  if (known) return known;
  const { starts, feature, left, value, cover } = forest;
  const share = new Float64Array(feature.length);
  const earlier = new Int32Array(feature.length);
  const earlierShare = new Float64Array(feature.length);
  const plan: Plan = { base: 0, trees: [], share, earlier, earlierShare, room: 0 };
  const lastChild: number[] = [];
  const shareSoFar: number[] = [];

  /** Returns the most distinct inputs on any path down from the node. */
  function visit(node: number, reach: number, splits: number[]): number {
    const input = feature[node];
    if (input < 0) {
      plan.base += reach * value[node];
      return 0;
    }
    splits.push(node);
    const above = (earlier[node] = lastChild[input] ?? -1);
    earlierShare[node] = shareSoFar[input] ?? 1;
    let depth = 0;
    for (let child = left[node]; child <= left[node] + 1; child++) {
      share[child] = cover[child] / cover[node];
      lastChild[input] = child;
      shareSoFar[input] = earlierShare[node] * share[child];
      depth = Math.max(depth, visit(child, reach * share[child], splits));
    }
    lastChild[input] = above;
    shareSoFar[input] = earlierShare[node];
    return depth + Number(above < 0);
  }

  for (let tree = 0; tree < starts.length - 1; tree++) {
    const splits: number[] = [];
    const { points, weights } = gaussLegendre(Math.ceil(visit(starts[tree], 1, splits) / 2));
    plan.trees.push({ start: starts[tree], splits: Int32Array.from(splits), points, weights });
    plan.room = Math.max(plan.room, (starts[tree + 1] - starts[tree]) * (points.length + 1));
  }
  plans.set(forest, plan);
  return plan;
}

/** An input held as known (1) or unknown (0), rather than known with probability t. */
interface Held {
  input: number;
  chance: 0 | 1;
}

function makeScratch(room: number) {
  return {
    /** Whether the row's value agrees with every split on the parent's input, down to this node. */
    agrees: new Uint8Array(room),
    /** By node and point: the weighted chance of arriving, and later the expected value from there. */
    flow: new Float64Array(room),
    /** By split and point: the chance of going against the row, and how much arrives to choose. */
    stray: new Float64Array(room),
    sway: new Float64Array(room)
  };
}

let scratch = makeScratch(0);

function addSlopes(forest: Forest, row: Numbers, scale: number, into: Float64Array, held?: Held) {
  const { feature, threshold, left, value } = forest;
  const { trees, share, earlier, earlierShare, room } = planFor(forest);
  if (scratch.flow.length < room) scratch = makeScratch(room);
  const { agrees, flow, stray, sway } = scratch;
  const heldInput = held ? held.input : -1;

  for (const { start, splits, points, weights } of trees) {
    if (held && !splits.some((node) => feature[node] === heldInput)) continue;
    const count = points.length;
    for (let point = 0; point < count; point++) flow[point] = weights[point];

    for (let at = 0; at < splits.length; at++) {
      const node = splits[at];
      const side = Number(row[feature[node]] > threshold[node]);
      const taken = left[node] + side - start;
      const other = left[node] + 1 - side - start;
      const otherShare = share[other + start];
      const stillAgrees = earlier[node] < 0 ? 1 : agrees[earlier[node] - start];
      agrees[taken] = stillAgrees;
      agrees[other] = 0;
      const here = (node - start) * count;
      const isHeld = feature[node] === heldInput;
      const isRepeat = earlier[node] >= 0;
      for (let point = 0; point < count; point++) {
        const arriving = flow[here + point];
        let known = points[point];
        let slope = 1;
        if (isHeld) {
          known = stillAgrees * held!.chance;
          slope = 0;
        } else if (isRepeat) {
          // Having come this far makes it likelier that the input is known, or rules that out.
          const odds = stillAgrees / (earlierShare[node] + (1 - earlierShare[node]) * known);
          known *= odds;
          slope = earlierShare[node] * odds * odds;
        }
        const chance = otherShare * (1 - known);
        stray[here + point] = chance;
        sway[here + point] = arriving * slope;
        flow[other * count + point] = arriving * chance;
        flow[taken * count + point] = arriving - arriving * chance;
      }
    }

    for (let at = splits.length - 1; at >= 0; at--) {
      const node = splits[at];
      const side = Number(row[feature[node]] > threshold[node]);
      const taken = left[node] + side;
      const other = left[node] + 1 - side;
      const here = (node - start) * count;
      const takenAt = (taken - start) * count;
      const otherAt = (other - start) * count;
      if (feature[taken] < 0) for (let p = 0; p < count; p++) flow[takenAt + p] = value[taken];
      if (feature[other] < 0) for (let p = 0; p < count; p++) flow[otherAt + p] = value[other];
      let total = 0;
      for (let point = 0; point < count; point++) {
        const gap = flow[takenAt + point] - flow[otherAt + point];
        total += sway[here + point] * gap;
        flow[here + point] = flow[takenAt + point] - stray[here + point] * gap;
      }
      into[feature[node]] += scale * share[other] * total;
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
