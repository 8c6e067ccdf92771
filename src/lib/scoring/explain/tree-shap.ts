/*
 * Exact Shapley values for trees, with unknown inputs following the training rows' shares.
 *
 * Let each input be known with probability t. The expected output is then a polynomial, and an
 * input's Shapley value is the integral over t of the slope for that input (Owen, 1972). One pass
 * down a tree and one back give every slope, and a few Gauss-Legendre points give the integral
 * exactly, so a tree costs its splits times half its depth.
 */
import type { Attribution } from '../models/kind';
import { meanOutput, type Forest } from '../models/trees/forest';
import { sum, type Numbers } from '../statistics';
import { perObject } from '../text/remember';
import { addFromTable, tabulatePaths } from './shallow-trees';
import { planFor } from './tree-plan';

/** An input held as known (1) or unknown (0), rather than known with probability t. */
interface Held {
  input: number;
  chance: 0 | 1;
}

/**
 * Twelve places for each node of the tree in hand, and no more, so that they stay in the processor's
 * cache. The first four are for the points in hand: the chance of reaching the node, times the point's
 * weight. The next four are the node's expected value at each.
 */
let scratch = new Float64Array(0);
const places = 12;
const expectedAt = 4;
/** Whether the row passes every split on the parent's input down to here. */
const passedAt = 8;
/** The chance of going left if the node's input is unknown, and how much knowing it adds. */
const shareAt = 9;
const leanAt = 10;

function addSlopes(forest: Forest, row: Numbers, scale: number, into: Float64Array, held?: Held) {
  const { trees, mostNodes, records, rules, chances } = planFor(forest);
  if (scratch.length < places * mostNodes) scratch = new Float64Array(places * mostNodes);
  const state = scratch;
  const { feature, value } = forest;
  const heldInput = held ? held.input : -1;
  const heldChance = held ? held.chance : 0;

  for (const { root, first, end, weights } of trees) {
    if (held && !feature.subarray(root, root + 2 * (end - first)).includes(heldInput)) continue;
    state[passedAt] = 1;
    for (let point = 0; point < weights.length; point += 4) {
      for (let at = 0; at < 4; at++) state[at] = scale * weights[point + at];
      for (let split = first; split < end; split++) {
        const record = split * 5;
        const here = records[record] * places;
        const child = records[record + 1];
        const left = child * places;
        const right = left + places;
        const input = records[record + 2];
        const goesLeft = +(row[input] <= rules[2 * split]);
        // Where the row has failed an earlier split on this input, the input cannot be known.
        const hasPassed = state[records[record + 3] * places + passedAt];
        state[left + passedAt] = hasPassed * goesLeft;
        state[right + passedAt] = hasPassed - hasPassed * goesLeft;
        let share = rules[2 * split + 1];
        let lean = hasPassed * (goesLeft - share);
        if (input === heldInput) {
          share += heldChance * lean;
          lean = 0;
        }
        state[here + shareAt] = share;
        state[here + leanAt] = lean;
        const known = records[record + 4] + 2 * point;
        const leftValue = value[root + child];
        const rightValue = value[root + child + 1];
        for (let at = 0; at < 4; at++) {
          const reach = state[here + at];
          const leftReach = reach * (share + lean * chances[known + 2 * at]);
          state[left + at] = leftReach;
          state[right + at] = reach - leftReach;
          // These stand for leaves, and are replaced on the way back for other nodes.
          state[left + expectedAt + at] = leftValue;
          state[right + expectedAt + at] = rightValue;
        }
      }

      for (let split = end - 1; split >= first; split--) {
        const record = split * 5;
        const here = records[record] * places;
        const left = records[record + 1] * places;
        const share = state[here + shareAt];
        const lean = state[here + leanAt];
        const known = records[record + 4] + 2 * point;
        let slope = 0;
        for (let at = 0; at < 4; at++) {
          const onRight = state[left + places + expectedAt + at];
          const gap = state[left + expectedAt + at] - onRight;
          state[here + expectedAt + at] = onRight + (share + lean * chances[known + 2 * at]) * gap;
          slope += state[here + at] * chances[known + 2 * at + 1] * gap;
        }
        into[records[record + 2]] += lean * slope;
      }
    }
  }
}

const summaryOf = perObject((forest: Forest) => ({
  base: meanOutput(forest),
  table: tabulatePaths(forest)
}));

/** Explains the mean of some forests. */
export function treeShap(forests: Forest[], row: Numbers): Attribution {
  const contributions = new Float64Array(row.length);
  let base = 0;
  for (const forest of forests) {
    const summary = summaryOf(forest);
    base += summary.base / forests.length;
    if (summary.table) addFromTable(summary.table, row, 1 / forests.length, contributions);
    else addSlopes(forest, row, 1 / forests.length, contributions);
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
