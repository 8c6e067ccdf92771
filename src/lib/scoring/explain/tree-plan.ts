/* All that TreeSHAP can work out about a forest before it sees a row. */
import type { Forest } from '../models/trees/forest';
import { perObject } from '../text/remember';
import { gaussLegendre } from './quadrature';

interface TreePlan {
  root: number;
  /** Its stretch of the forest's splits. */
  first: number;
  end: number;
  /** One for each quadrature point. Points are taken four at a time. */
  weights: Float64Array;
}

export interface ForestPlan {
  trees: TreePlan[];
  /** In any one tree. */
  mostNodes: number;
  /**
   * Five for each split, parents first: its node, its left child, its input, the child that leads to
   * it from the last split on that input (or else the root), and the start of its row of `chances`.
   * Nodes are counted from their tree's root.
   */
  records: Int32Array;
  /** Two for each split: its threshold, and the share of its training rows that went left. */
  rules: Float64Array;
  /** Rows that hold, for each point, the chance that a split's input is known and its slope. */
  chances: Float64Array;
}

interface Split {
  node: number;
  earlier: number;
  /** The share of training rows that pass the earlier splits on the same input. */
  share: number;
}

/** A tree's splits, and the most distinct inputs on any path. */
function listSplits({ feature, left, cover }: Forest, root: number) {
  const splits: Split[] = [];
  const above = new Map<number, Omit<Split, 'node'>>();
  function visit(node: number): number {
    if (feature[node] < 0) return 0;
    const last = above.get(feature[node]) ?? { earlier: root, share: 1 };
    splits.push({ node, earlier: last.earlier, share: last.share });
    const depths = [left[node], left[node] + 1].map((child) => {
      above.set(feature[node], {
        earlier: child,
        share: (last.share * cover[child]) / cover[node]
      });
      return visit(child);
    });
    above.set(feature[node], last);
    return Math.max(...depths) + Number(last.earlier === root);
  }
  return { splits, depth: visit(root) };
}

function makePlan(forest: Forest): ForestPlan {
  const { starts, feature, threshold, left, cover } = forest;
  const [records, rules, chances]: number[][] = [[], [], []];
  const rowStarts: Map<number, number>[] = [];
  function findRow(points: Float64Array, share: number): number {
    return (rowStarts[points.length] ??= new Map()).getOrInsertComputed(share, () => {
      const start = chances.length;
      for (const point of points) {
        // A row that has passed earlier splits on an input is the likelier to know it.
        const passing = share + (1 - share) * point;
        chances.push(point / passing, share / passing ** 2);
      }
      return start;
    });
  }

  const trees = Array.from(starts.slice(0, -1), (root) => {
    const { splits, depth } = listSplits(forest, root);
    const { points, weights } = gaussLegendre(4 * Math.ceil(depth / 8));
    const first = rules.length / 2;
    for (const { node, earlier, share } of splits) {
      records.push(
        node - root,
        left[node] - root,
        feature[node],
        earlier - root,
        findRow(points, share)
      );
      rules.push(threshold[node], cover[left[node]] / cover[node]);
    }
    return { root, first, end: rules.length / 2, weights };
  });
  return {
    trees,
    mostNodes: trees.reduce((most, { first, end }) => Math.max(most, 2 * (end - first) + 1), 0),
    records: Int32Array.from(records),
    rules: Float64Array.from(rules),
    chances: Float64Array.from(chances)
  };
}

export const planFor: (forest: Forest) => ForestPlan = perObject(makePlan);
