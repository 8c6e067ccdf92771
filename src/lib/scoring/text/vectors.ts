import { frequencyRank, lexiconTable } from './lexicon';
import { perObject } from './remember';
import { vectorSize } from './table-file';
import type { Token } from './types';

export { vectorSize };

const table = lexiconTable<'values'>('vectors.bin');

function addVector(total: Float32Array, rank: number, weight: number): void {
  const { values } = table();
  const start = (rank - 1) * vectorSize;
  if (rank === 0 || start >= values.length) return;
  for (let at = 0; at < vectorSize; at++) total[at] += weight * values[start + at];
}

/** The dot product. Unlike `dot`, it meets one type of array only, so it is several times as fast. */
export function closeness(first: Float32Array, second: Float32Array): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

/** Scales a vector to length 1, in place. A vector of zeros stays as it is. */
export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(closeness(vector, vector));
  if (length > 0) for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

/** A lower-case word's GloVe vector, centred and of length 1. */
export function wordVector(word: string): Float32Array | undefined {
  const vector = new Float32Array(vectorSize);
  addVector(vector, frequencyRank(word) ?? 0, 1);
  return hasMeaning(vector) ? normalise(vector) : undefined;
}

function fillVector(tokens: Token[], total: Float32Array): Float32Array {
  for (const { isContent, entry } of tokens) {
    if (isContent) addVector(total, entry.rank, entry.rank / (entry.rank + 300));
  }
  return normalise(total);
}

/**
 * The meaning of a stretch of text: the mean of its content words' vectors, with common words
 * counting for less. It has length 1, or is all zeros when no word has a vector. Callers share it.
 */
export const textVector = perObject((tokens: Token[]) =>
  fillVector(tokens, new Float32Array(vectorSize))
);

/** The meaning of each stretch. They share a buffer, as making one costs more than filling it. */
export function textVectors(stretches: { tokens: Token[] }[]): Float32Array[] {
  const all = new Float32Array(stretches.length * vectorSize);
  return stretches.map(({ tokens }, at) =>
    fillVector(tokens, all.subarray(at * vectorSize, (at + 1) * vectorSize))
  );
}

export function hasMeaning(vector: Float32Array): boolean {
  return vector.some((value) => value !== 0);
}
