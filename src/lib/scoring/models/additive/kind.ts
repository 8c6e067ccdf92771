import { z } from 'zod';
import { clamp, sum } from '../../statistics';
import type { Fit, Kind, Lesson, Row } from '../kind';
import { floatsSchema } from '../typed-arrays';

/** A curve is straight between these values of its feature. */
const edges = [-Infinity, -2, -1, 0, 1, 2, Infinity];
export const pieceCount = edges.length - 1;

/** For each feature, a curve that is 0 at its typical value, given as the slope of each piece. */
export interface Curves {
  base: number;
  slopes: Float32Array;
}

/** Curves are fitted together with the weights of phrases, before any kind is given its lesson. */
export interface LessonWithCurves extends Lesson {
  curves: Fit<Curves>;
}

/** How much of the way from 0 to a value lies in one piece. Negative below 0. */
export function wayThrough(piece: number, value: number): number {
  return clamp(value, edges[piece], edges[piece + 1]) - clamp(0, edges[piece], edges[piece + 1]);
}

function contributionsOf({ slopes }: Curves, row: Row): Float64Array {
  const contributions = new Float64Array(row.length);
  for (let at = 0; at < row.length; at++) {
    const step = row[at] < 0 ? -1 : 1;
    let place = at * pieceCount + pieceCount / 2 + Math.min(step, 0);
    let rest = Math.abs(row[at]);
    let total = 0;
    for (let piece = 1; piece < pieceCount / 2 && rest > 1; piece++, rest--, place += step) {
      total += slopes[place];
    }
    contributions[at] = step * (total + rest * slopes[place]);
  }
  return contributions;
}

export const additive: Kind<Curves, LessonWithCurves> = {
  explainer: 'exact contributions',
  isExact: true,
  obeysDirections: true,
  modelSchema: z.object({ base: z.number(), slopes: floatsSchema }),
  fit: ({ curves }) => curves,
  predict: (curves, rows) =>
    Float64Array.from(rows, (row) => curves.base + sum(contributionsOf(curves, row))),
  explain: (curves, row) => ({
    base: curves.base,
    contributions: contributionsOf(curves, row),
    residual: 0
  })
};
