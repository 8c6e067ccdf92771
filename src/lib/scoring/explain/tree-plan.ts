/* All that TreeSHAP can work out about a forest before it sees a row. */
import type { Forest } from '../models/trees/forest';
import { gaussLegendre } from './quadrature';

export interface TreePlan {
  root: number;
  /** The nodes that are not leaves, parents first. */
  splits: Int32Array;
  /** One for each quadrature point. Points are taken two at a time, so there is an even number. */
  weights: Float64Array;
  /**
   * Rows that hold, for each point, the chance that a split's input is known and that chance's
   * slope. The first two serve an input that is held as unknown, and as known.
   */
  chances: Float64Array;
  /** Where each split's row of `chances` begins. */
  rowStarts: Int32Array;
}

export interface ForestPlan {
  base: number;
  trees: TreePlan[];
  /** For a split: the share of its training rows that went left. */
  leftShare: Float64Array;
  /** For a split: the child that leads to it from the last split on its input, or else the root. */
  earlier: Int32Array;
  /** Two for each node: its expected value at a pair of points. A leaf's never change. */
  expected: Float64Array;
}

const plans = new WeakMap<Forest, ForestPlan>();

function planTree(
  { feature, left, value, cover }: Forest,
  root: number,
  plan: ForestPlan
): TreePlan {
  const splits: number[] = [];
  const earlierShares: number[] = [];
  const above = new Map<number, { child: number; share: number }>();

  /** Returns the most distinct inputs on any path down from the node. */
  function visit(node: number): number {
    if (feature[node] < 0) {
      plan.base += (value[node] * cover[node]) / cover[root];
      plan.expected.fill(value[node], 2 * node, 2 * node + 2);
      return 0;
    }
    const last = above.get(feature[node]) ?? { child: root, share: 1 };
    splits.push(node);
    earlierShares.push(last.share);
    plan.earlier[node] = last.child;
    plan.leftShare[node] = cover[left[node]] / cover[node];
    const depths = [left[node], left[node] + 1].map((child) => {
      above.set(feature[node], { child, share: (last.share * cover[child]) / cover[node] });
      return visit(child);
    });
    above.set(feature[node], last);
    return Math.max(...depths) + Number(last.child === root);
  }

  const { points, weights } = gaussLegendre(2 * Math.ceil(visit(root) / 4));
  const chances: number[] = [];
  for (const held of [0, 1]) points.forEach(() => chances.push(held, 0));
  const starts = new Map<number, number>();
  const rowStarts = Int32Array.from(earlierShares, (share) => {
    if (starts.has(share)) return starts.get(share)!;
    starts.set(share, chances.length);
    for (const point of points) {
      // A row that has passed earlier splits on an input is the likelier to know it.
      const passing = share + (1 - share) * point;
      chances.push(point / passing, share / passing ** 2);
    }
    return starts.get(share)!;
  });
  return {
    root,
    splits: Int32Array.from(splits),
    weights,
    chances: Float64Array.from(chances),
    rowStarts
  };
}

export function planFor(forest: Forest): ForestPlan {
  const known = plans.get(forest);
  if (known) return known;
  const nodeCount = forest.feature.length;
  const plan: ForestPlan = {
    base: 0,
    trees: [],
    leftShare: new Float64Array(nodeCount),
    earlier: new Int32Array(nodeCount),
    expected: new Float64Array(2 * nodeCount)
  };
  plan.trees = Array.from(forest.starts.slice(0, -1), (root) => planTree(forest, root, plan));
  plans.set(forest, plan);
  return plan;
}
