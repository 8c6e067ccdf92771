import { z } from 'zod';
import type { Numbers } from '../../statistics';

/**
 * Trees whose values are summed, with an entry in each array per node. A tree's nodes lie together,
 * parents before children.
 */
export interface Forest {
  /** Where each tree begins, and then the number of nodes. */
  starts: Int32Array;
  /** The input that a node tests, or -1 at a leaf. */
  feature: Int32Array;
  /** An input at or below it goes to `left`, and one above it to the node after `left`. */
  threshold: Float32Array;
  left: Int32Array;
  value: Float32Array;
  /** How many training rows reached the node. */
  cover: Float32Array;
}

export interface TreeNode {
  feature: number;
  threshold: number;
  /** A position within the node's own tree. */
  left: number;
  value: number;
  cover: number;
}

export type Tree = TreeNode[];

export function leaf(value: number, cover: number): TreeNode {
  return { feature: -1, threshold: 0, left: -1, value, cover };
}

export function predictTree(tree: Tree, row: Numbers): number {
  let node = tree[0];
  while (node.feature >= 0) node = tree[node.left + Number(row[node.feature] > node.threshold)];
  return node.value;
}

/** Packs trees into typed arrays, with every value multiplied by `weight`. */
export function packForest(trees: Tree[], weight = 1): Forest {
  const nodeCount = trees.reduce((count, tree) => count + tree.length, 0);
  const forest = {
    starts: new Int32Array(trees.length + 1),
    feature: new Int32Array(nodeCount),
    threshold: new Float32Array(nodeCount),
    left: new Int32Array(nodeCount),
    value: new Float32Array(nodeCount),
    cover: new Float32Array(nodeCount)
  };
  let at = 0;
  for (const [position, tree] of trees.entries()) {
    const start = at;
    for (const node of tree) {
      forest.feature[at] = node.feature;
      forest.threshold[at] = node.threshold;
      forest.left[at] = node.feature < 0 ? -1 : start + node.left;
      forest.value[at] = node.value * weight;
      forest.cover[at++] = node.cover;
    }
    forest.starts[position + 1] = at;
  }
  return forest;
}

export function predictForest(forest: Forest, row: Numbers): number {
  const { starts, feature, threshold, left, value } = forest;
  let total = 0;
  for (let tree = 0; tree < starts.length - 1; tree++) {
    let node = starts[tree];
    while (feature[node] >= 0) node = left[node] + Number(row[feature[node]] > threshold[node]);
    total += value[node];
  }
  return total;
}

/** The mean output over the training rows. */
export function meanOutput({ starts, feature, value, cover }: Forest): number {
  let total = 0;
  for (let tree = 0; tree < starts.length - 1; tree++) {
    for (let node = starts[tree]; node < starts[tree + 1]; node++) {
      if (feature[node] < 0) total += (value[node] * cover[node]) / cover[starts[tree]];
    }
  }
  return total;
}

/** Whether every walk ends at a leaf of its own tree, and no node is reached in two ways. */
function isWellFormed({ starts, feature, threshold, left, value, cover }: Forest): boolean {
  const size = starts.at(-1);
  if (starts[0] !== 0 || [feature, threshold, left, value, cover].some((a) => a.length !== size)) {
    return false;
  }
  const parents = new Int32Array(feature.length);
  for (let tree = 0; tree < starts.length - 1; tree++) {
    if (starts[tree + 1] <= starts[tree] || starts[tree + 1] > feature.length) return false;
    for (let node = starts[tree]; node < starts[tree + 1]; node++) {
      if (!(cover[node] > 0) || !Number.isFinite(value[node])) return false;
      if (feature[node] < 0) continue;
      if (left[node] <= node || left[node] + 1 >= starts[tree + 1]) return false;
      if (parents[left[node]]++ || parents[left[node] + 1]++) return false;
    }
  }
  return true;
}

export const forestSchema: z.ZodType<Forest> = z
  .object({
    starts: z.instanceof(Int32Array),
    feature: z.instanceof(Int32Array),
    threshold: z.instanceof(Float32Array),
    left: z.instanceof(Int32Array),
    value: z.instanceof(Float32Array),
    cover: z.instanceof(Float32Array)
  })
  .refine(isWellFormed, 'the trees are damaged');
