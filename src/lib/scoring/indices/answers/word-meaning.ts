import { hashText, seededRandom } from '../../random';
import { frequencyRank } from '../../text/lexicon';
import { remember } from '../../text/remember';
import { normalise, vectorSize, wordVector } from '../../text/vectors';

const shortestPart = 4;
const longestWord = 30;

/** The longest known word at each end, as "codon" is in "anticodon". */
function knownParts(word: string): string[] {
  const lengths = Array.from(
    { length: word.length - shortestPart },
    (_, at) => word.length - 1 - at
  );
  const isKnown = (part: string): boolean => wordVector(part) !== undefined;
  return [
    lengths.map((length) => word.slice(0, length)).find(isKnown),
    lengths.map((length) => word.slice(-length)).find(isKnown)
  ].filter((part) => part !== undefined);
}

/**
 * A word that the vectors lack takes its meaning from the known words inside it, and from a fixed
 * random direction for each run of three letters. So it is near itself, its own misspellings and
 * its parts, and far from all else.
 */
function composeVector(word: string): Float32Array {
  const vector = new Float32Array(vectorSize);
  const padded = ` ${word} `;
  for (let at = 0; at + 3 <= padded.length; at++) {
    const random = seededRandom(hashText(padded.slice(at, at + 3)));
    for (let place = 0; place < vectorSize; place++) vector[place] += random() - 0.5;
  }
  normalise(vector);
  for (const part of knownParts(word)) {
    const weight = (1.5 * part.length) / word.length;
    wordVector(part)!.forEach((value, place) => (vector[place] += weight * value));
  }
  return normalise(vector);
}

/** A vector of length 1 for any lower-case word. It is shared, so it must not be changed. */
export const meaningOf: (word: string) => Float32Array = remember(
  (word) => wordVector(word) ?? composeVector(word.slice(0, longestWord)),
  30_000
);

/** How much a word tells, from near 0 for "make" to 1 for "chlorophyll". */
export function rarityOf(word: string): number {
  const rank = frequencyRank(word) ?? Infinity;
  return Math.min(Math.log1p(rank / 100) / Math.log1p(200), 1);
}
