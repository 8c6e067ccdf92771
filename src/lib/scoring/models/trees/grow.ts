import { leaf, type Tree } from './forest';
import type { Branch, SplitFinder } from './split';

/** Moves the rows at or below a bin to the front, and says how many they are. */
function partition(rows: Int32Array, bins: Uint8Array, bin: number): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (bins[row] > bin) continue;
    rows[at] = rows[count];
    rows[count++] = row;
  }
  return count;
}

/**
 * Grows one tree on a sample of rows, which it reorders.
 *
 * A split on a guided input sets a bound midway between its two sides, which no leaf beneath either
 * may cross. Two rows that differ in that input alone part at such a split or not at all, so the
 * tree obeys for every possible row, and so does any sum of such trees.
 */
export function growTree(finder: SplitFinder, sample: Int32Array, deepest: number): Tree {
  const total = sample.reduce((sum, row) => sum + finder.targets[row], 0);
  const root = { rows: sample, total, lowest: -Infinity, highest: Infinity };
  const tree = [leaf(finder.valueOf(root), sample.length)];

  function grow(at: number, branch: Branch, depth: number): void {
    const split = depth < deepest && finder.find(branch);
    if (!split) return;
    const { feature, bin, leftTotal, leftValue, rightValue } = split;
    const { bins, edges } = finder.data.columns[feature];
    const { rows, total, lowest, highest } = branch;
    const count = partition(rows, bins, bin);
    const left = { rows: rows.subarray(0, count), total: leftTotal, lowest, highest };
    const right = { rows: rows.subarray(count), total: total - leftTotal, lowest, highest };
    if (finder.signs[feature] !== 0) {
      const [lower, higher] = finder.signs[feature] > 0 ? [left, right] : [right, left];
      lower.highest = higher.lowest = (leftValue + rightValue) / 2;
    }
    const first = tree.length;
    tree[at] = { feature, threshold: edges[bin], left: first, value: 0, cover: rows.length };
    tree.push(leaf(leftValue, count), leaf(rightValue, rows.length - count));
    grow(first, left, depth + 1);
    grow(first + 1, right, depth + 1);
  }

  grow(0, root, 0);
  return tree;
}
