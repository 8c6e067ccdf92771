import type { Bag } from '../features/source';
import { cellsInTriangle } from './matrix';

/** A long vector for each text, whose places all get a weight with the same prior. Plain data. */
export interface Block {
  size: number;
  bags: Bag[];
  /** Whether every bag lists every place, in order. */
  isDense: boolean;
  /** Where all the texts fit in one kernel, their dot products serve every fold and thread. */
  shared?: SharedGram;
}

/** In shared memory: a triangle's cells, and how far the work on each band of its rows has got. */
interface SharedGram {
  cells: Float64Array;
  bands: Int32Array;
}

/** The most rows in one kernel. Its cost is cubic, so more marks are split among several. */
export const mostKernelRows = 2000;
export const rowsInBand = 24;

function emptySharedGram(rows: number): SharedGram {
  return {
    cells: new Float64Array(new SharedArrayBuffer(8 * cellsInTriangle(rows))),
    bands: new Int32Array(new SharedArrayBuffer(4 * Math.ceil(rows / rowsInBand)))
  };
}

export function blockOf(bags: Bag[], size: number): Block {
  const isDense = bags.every(
    ({ places }) => places.length === size && places.every((place, at) => place === at)
  );
  const shared = bags.length <= mostKernelRows ? emptySharedGram(bags.length) : undefined;
  return { size, bags, isDense, shared };
}

export function denseBlock(vectors: Float32Array[], size: number): Block {
  const places = Int32Array.from({ length: size }, (_, place) => place);
  return blockOf(
    vectors.map((values) => ({ places, values })),
    size
  );
}

export function weigh({ places, values }: Bag, weights: Float32Array): number {
  let total = 0;
  for (let at = 0; at < places.length; at++) total += values[at] * weights[places[at]];
  return total;
}

export function addBag(weights: Float64Array, { places, values }: Bag, times: number): void {
  for (let at = 0; at < places.length; at++) weights[places[at]] += times * values[at];
}
