import type { Bag } from '../features/source';
import { emptyTriangle, gramOf, type Triangle } from './matrix';

/** A long vector for each text, whose places all get a weight with the same prior. */
export interface Block {
  size: number;
  bags: Bag[];
  /** The dot products among some texts, given in rising order. */
  gramOf(texts: number[]): Triangle;
}

/** The most rows in one kernel. Its cost is cubic, so more marks are split among several. */
export const mostKernelRows = 2000;

/** Lists the texts that hold each place, so that only pairs that share one cost anything. */
function sparseGram(bags: Bag[], size: number): Triangle {
  const starts = new Int32Array(size + 1);
  for (const { places } of bags) for (const place of places) starts[place + 1]++;
  for (let place = 0; place < size; place++) starts[place + 1] += starts[place];
  const ends = starts.slice();
  const holders = new Int32Array(starts[size]);
  const amounts = new Float32Array(starts[size]);

  const gram = emptyTriangle(bags.length);
  for (let text = 0; text < bags.length; text++) {
    const { places, values } = bags[text];
    const row = gram[text];
    for (let at = 0; at < places.length; at++) {
      const value = values[at];
      const last = ends[places[at]]++;
      holders[last] = text;
      amounts[last] = value;
      for (let other = starts[places[at]]; other <= last; other++) {
        row[holders[other]] += value * amounts[other];
      }
    }
  }
  return gram;
}

/** Where all the texts fit in one kernel, their products are worked out once for every fold. */
function blockOf(bags: Bag[], size: number, multiply: (bags: Bag[]) => Triangle): Block {
  let whole: Triangle | undefined;
  return {
    size,
    bags,
    gramOf(texts) {
      if (bags.length > mostKernelRows) return multiply(texts.map((text) => bags[text]));
      whole ??= multiply(bags);
      if (texts.length === bags.length) return whole;
      const part = emptyTriangle(texts.length);
      for (let i = 0; i < texts.length; i++) {
        const [from, to] = [whole[texts[i]], part[i]];
        for (let j = 0; j <= i; j++) to[j] = from[texts[j]];
      }
      return part;
    }
  };
}

/** Takes the faster way when no bag turns out to be sparse. */
export function sparseBlock(bags: Bag[], size: number): Block {
  const isFull = ({ places }: Bag): boolean =>
    places.length === size && places.every((place, at) => place === at);
  if (bags.every(isFull))
    return denseBlock(
      bags.map(({ values }) => values),
      size
    );
  return blockOf(bags, size, (chosen) => sparseGram(chosen, size));
}

export function denseBlock(vectors: Float32Array[], size: number): Block {
  const places = Int32Array.from({ length: size }, (_, place) => place);
  return blockOf(
    vectors.map((values) => ({ places, values })),
    size,
    (chosen) => gramOf(chosen.map(({ values }) => new Float64Array(values)))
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
