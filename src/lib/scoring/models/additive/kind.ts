import { z } from 'zod';
import { clamp, sum } from '../../statistics';
import { perObject } from '../../text/remember';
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

/** Where the line of each piece would cross 0, so that a height needs no walk along the curve. */
const interceptsOf = perObject((slopes: Float32Array): Float64Array => {
  const intercepts = new Float64Array(slopes.length);
  for (let middle = pieceCount / 2; middle < slopes.length; middle += pieceCount) {
    for (let edge = 1; edge < pieceCount / 2; edge++) {
      const [above, below] = [middle + edge, middle - 1 - edge];
      intercepts[above] = intercepts[above - 1] + edge * (slopes[above - 1] - slopes[above]);
      intercepts[below] = intercepts[below + 1] - edge * (slopes[below + 1] - slopes[below]);
    }
  }
  return intercepts;
});

/** Puts the height of each feature's curve in `heights`. */
function heightsOf(slopes: Float32Array, row: Row, heights: Float64Array): Float64Array {
  const intercepts = interceptsOf(slopes);
  for (let at = 0; at < row.length; at++) {
    const piece = clamp(Math.floor(row[at]) + pieceCount / 2, 0, pieceCount - 1);
    const place = at * pieceCount + piece;
    heights[at] = intercepts[place] + slopes[place] * row[at];
  }
  return heights;
}

export const additive: Kind<Curves, LessonWithCurves> = {
  explainer: 'exact contributions',
  isExact: true,
  obeysDirections: true,
  modelSchema: z.object({ base: z.number(), slopes: floatsSchema }),
  fit: ({ curves }) => curves,
  predict({ base, slopes }, rows) {
    const heights = new Float64Array(rows[0]?.length);
    return Float64Array.from(rows, (row) => base + sum(heightsOf(slopes, row, heights)));
  },
  explain({ base, slopes }, row) {
    const contributions = heightsOf(slopes, row, new Float64Array(row.length));
    return { base, contributions, residual: 0 };
  }
};
