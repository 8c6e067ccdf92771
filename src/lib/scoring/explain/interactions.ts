import type { Row } from '../models/kind';
import { kindNamed } from '../models/kinds';
import type { CriterionMarker } from '../models/marker';
import { forestsOf, type Ensemble } from '../models/trees/ensemble';
import { importanceOf } from './interview';
import { treeInteractions } from './tree-shap';
import type { Predict } from './trustworthiness';

/** Enough to rank a feature's partners. */
const mostRows = 16;

/** Half of what ignoring two features does, beyond what ignoring each does. */
function pairEffects(predict: Predict, row: Row, features: number[]): number[][] {
  const without = (one: number, other: number): Row => row.with(one, 0).with(other, 0);
  const altered = features.flatMap((one, at) =>
    features.slice(0, at + 1).map((other) => without(one, other))
  );
  const [whole, ...outputs] = Array.from(predict([row, ...altered]));
  const outputOf = (one: number, other: number): number => {
    const [low, high] = [Math.min(one, other), Math.max(one, other)];
    return outputs[(high * (high + 1)) / 2 + low];
  };
  return features.map((_, one) =>
    features.map(
      (_, other) => (whole - outputOf(one, one) - outputOf(other, other) + outputOf(one, other)) / 2
    )
  );
}

/**
 * For each of some features, the position among them of the one that it interacts with most, or
 * null if it acts alone. Trees give exact Shapley interactions; other kinds are probed in pairs.
 */
export function strongestPartners(
  { kind, model }: CriterionMarker,
  rows: Row[],
  features: number[]
): (number | null)[] {
  const { isExact, predict } = kindNamed(kind);
  if (isExact) return features.map(() => null);
  const effects = rows.slice(0, mostRows).map((row) => {
    if (kind !== 'trees') return pairEffects((altered) => predict(model, altered), row, features);
    return features.map((feature) => {
      const shared = treeInteractions(forestsOf(model as Ensemble), row, feature);
      return features.map((other) => shared[other]);
    });
  });
  return features.map((_, at) => {
    const strengths = importanceOf(effects.map((matrix) => matrix[at])).with(at, 0);
    const strongest = Math.max(...strengths);
    return strongest > 1e-6 ? strengths.indexOf(strongest) : null;
  });
}
