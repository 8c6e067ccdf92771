import { z } from 'zod';
import { sum } from '../../statistics';
import type { Fit, Kind, Lesson, Row } from '../kind';
import { floatsSchema } from '../typed-arrays';

/** For each feature, a curve through its typical value, with one slope below it and one above. */
export interface Curves {
  base: number;
  below: Float32Array;
  above: Float32Array;
}

/** Curves are fitted together with the weights of phrases, before any kind is given its lesson. */
export interface LessonWithCurves extends Lesson {
  curves: Fit<Curves>;
}

function contributionsOf({ below, above }: Curves, row: Row): Float64Array {
  const contributions = new Float64Array(row.length);
  for (let at = 0; at < row.length; at++) {
    contributions[at] = row[at] * (row[at] < 0 ? below[at] : above[at]);
  }
  return contributions;
}

export const additive: Kind<Curves, LessonWithCurves> = {
  explainer: 'exact contributions',
  isExact: true,
  obeysDirections: true,
  modelSchema: z.object({ base: z.number(), below: floatsSchema, above: floatsSchema }),
  fit: ({ curves }) => curves,
  predict: (curves, rows) =>
    Float64Array.from(rows, (row) => curves.base + sum(contributionsOf(curves, row))),
  explain: (curves, row) => ({
    base: curves.base,
    contributions: contributionsOf(curves, row),
    residual: 0
  })
};
