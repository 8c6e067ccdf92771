import { z } from 'zod';
import { integersSchema } from '../../models/typed-arrays';
import { mean } from '../../statistics';
import type { Profile } from './profile';
import type { Reading } from './reading';
import { positionIn, type Vocabulary } from '../vocabulary';

/**
 * The essays that dwell on each word. A task may leave the subject to the student, and then an essay
 * is on topic when a few others are like it, though most are not.
 */
export const neighboursSchema = z.object({
  /** Where each word of the vocabulary begins in `holders`, and where the last one ends. */
  starts: integersSchema,
  /** An essay's number, shifted past a byte that holds the word's weight in it, in hundredths. */
  holders: integersSchema
});
export type Neighbours = z.output<typeof neighboursSchema>;

export function learnNeighbours(essays: Profile[], vocabulary: Vocabulary): Neighbours {
  const byWord = Array.from(vocabulary.keys, (): number[] => []);
  essays.forEach(({ uses, themes }, essay) => {
    for (const { use, weight } of themes) {
      byWord[positionIn(vocabulary, uses[use].word)].push((essay << 8) | Math.round(100 * weight));
    }
  });
  const starts = new Int32Array(byWord.length + 1);
  byWord.forEach(({ length }, at) => (starts[at + 1] = starts[at] + length));
  const holders = new Int32Array(starts[byWord.length]);
  byWord.forEach((held, at) => holders.set(held, starts[at]));
  return { starts, holders };
}

function meanOfHighest(values: Float32Array, count: number): number {
  const highest = new Float32Array(count);
  for (let at = 0; at < values.length; at++) {
    if (values[at] <= highest[0]) continue;
    let place = 0;
    for (; place + 1 < count && highest[place + 1] < values[at]; place++) {
      highest[place] = highest[place + 1];
    }
    highest[place] = values[at];
  }
  return mean(highest);
}

/**
 * Mean cosines with the nearest of the other essays. `close` is with a few, and stresses the words that
 * are strange in the class. `wide` is with three times as many.
 */
export function likenessToNearest({ themes, standings, background, self }: Reading): {
  close: number;
  wide: number;
} {
  const { starts, holders } = background.neighbours;
  const essays = background.texts.length;
  const [stressed, plain] = [new Float32Array(essays), new Float32Array(essays)];
  let square = 1e-9;
  for (const { use, weight } of themes) {
    const { position, strangeness } = standings[use];
    const stress = weight * strangeness;
    square += stress * stress;
    if (position < 0) continue;
    for (let at = starts[position], end = starts[position + 1]; at < end; at++) {
      const held = holders[at];
      stressed[held >> 8] += stress * (held & 255);
      plain[held >> 8] += weight * (held & 255);
    }
  }
  if (self >= 0) stressed[self] = plain[self] = 0;
  const few = Math.ceil(Math.cbrt(essays + 1));
  return {
    close: meanOfHighest(stressed, few) / (100 * Math.sqrt(square)),
    wide: meanOfHighest(plain, 3 * few) / 100
  };
}
