import { z } from 'zod';
import { correlation, sum } from '../statistics';
import type { Fit, Kind, Lesson } from './kind';

export type Blend = { kind: string; weight: number; model: unknown }[];

export interface LessonWithFits extends Lesson {
  /** The other kinds' fits to this same lesson, by name. */
  fits: Record<string, Fit<unknown>>;
}

const twentieths = 20;
/** How firmly the weights are held to equal shares, in log-likelihood. Equal is hard to beat. */
const pullToEqual = 12;

function weightedSum(vectors: Float64Array[], weights: number[]): Float64Array {
  const total = new Float64Array(vectors[0].length);
  vectors.forEach((vector, member) => {
    for (let at = 0; at < total.length; at++) total[at] += weights[member] * vector[at];
  });
  return total;
}

/** Every way to share some parts among members. */
function sharings(parts: number, members: number): number[][] {
  if (members === 1) return [[parts]];
  return Array.from({ length: parts + 1 }, (_, own) =>
    sharings(parts - own, members - 1).map((rest) => [own, ...rest])
  ).flat();
}

function chooseWeights(unseen: Float64Array[], marks: Float64Array): number[] {
  const costs = sharings(twentieths, unseen.length).map((parts) => {
    const weights = parts.map((part) => part / twentieths);
    const fit = Math.max(correlation(weightedSum(unseen, weights), marks) ?? 0, 0);
    const unevenness = sum(weights.map((weight) => (weight - 1 / weights.length) ** 2));
    const cost = (marks.length / 2) * Math.log(1.001 - fit ** 2) + pullToEqual * unevenness;
    return { weights, cost };
  });
  return costs.reduce((best, next) => (next.cost < best.cost ? next : best)).weights;
}

/** A weighted mean of other kinds, explained by the same mean of their explanations. */
export function blendOf(
  members: Record<string, Kind<unknown, never>>
): Kind<Blend, LessonWithFits> {
  const weightsOf = (blend: Blend): number[] => blend.map(({ weight }) => weight);
  const [first, ...rest] = Object.entries(members).map(([kind, { modelSchema }]) =>
    z.object({ kind: z.literal(kind), weight: z.number(), model: modelSchema })
  );
  return {
    explainer: "the mean of its members' explanations",
    isExact: false,
    obeysDirections: true,
    modelSchema: z.array(z.discriminatedUnion('kind', [first, ...rest])).min(1),
    fit({ fits, marks }) {
      const unseen = Object.values(fits).map((fit) => fit.unseen);
      const weights = chooseWeights(unseen, marks);
      const model = Object.entries(fits)
        .map(([kind, { model }], at) => ({ kind, weight: weights[at], model }))
        .filter(({ weight }) => weight > 0);
      return { model, unseen: weightedSum(unseen, weights) };
    },
    predict: (blend, rows) =>
      weightedSum(
        blend.map(({ kind, model }) => members[kind].predict(model, rows)),
        weightsOf(blend)
      ),
    explain(blend, row) {
      const parts = blend.map(({ kind, model }) => members[kind].explain(model, row));
      const meanOf = (key: 'base' | 'residual'): number =>
        sum(parts.map((part, at) => blend[at].weight * part[key]));
      const contributions = weightedSum(
        parts.map((part) => part.contributions),
        weightsOf(blend)
      );
      return { base: meanOf('base'), contributions, residual: meanOf('residual') };
    }
  };
}
