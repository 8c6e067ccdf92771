import { z } from 'zod';
import { nearestLevel } from '../scale';
import { covariance, mean, variance } from '../statistics';
import type { Kind } from './kind';

/** Always the commonest mark, or of two equally common the nearer to the mean. It reads no features. */
export const commonest: Kind<number> = {
  explainer: 'exact contributions',
  isExact: true,
  obeysDirections: true,
  modelSchema: z.number(),
  fit({ marks, scale }) {
    if (marks.length === 0) {
      return { model: nearestLevel(scale, (scale.min + scale.max) / 2), unseen: marks };
    }
    const counts = new Map<number, number>();
    for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
    const centre = mean(marks);
    const [[model]] = [...counts].sort(
      ([first, firstCount], [second, secondCount]) =>
        secondCount - firstCount || Math.abs(first - centre) - Math.abs(second - centre)
    );
    return { model, unseen: marks.map(() => model) };
  },
  predict: (model, rows) => new Float64Array(rows.length).fill(model),
  explain: (model, row) => ({
    base: model,
    contributions: new Float64Array(row.length),
    residual: 0
  })
};

/** A straight line on its one feature, which is the text's length. */
export const length: Kind<{ base: number; slope: number }> = {
  explainer: 'exact contributions',
  isExact: true,
  obeysDirections: true,
  modelSchema: z.object({ base: z.number(), slope: z.number() }),
  fit({ rows, marks }) {
    const lengths = Float64Array.from(rows, (row) => row[0] ?? 0);
    const slope = variance(lengths) > 1e-12 ? covariance(lengths, marks) / variance(lengths) : 0;
    const model = { base: mean(marks) - slope * mean(lengths), slope };
    // One slope cannot overfit enough to be worth leaving marks out.
    return { model, unseen: this.predict(model, rows) };
  },
  predict: ({ base, slope }, rows) =>
    Float64Array.from(rows, (row) => base + slope * (row[0] ?? 0)),
  explain: ({ base, slope }, row) => ({
    base,
    contributions: Float64Array.from(row, (value) => slope * value),
    residual: 0
  })
};
