import { z } from 'zod';
import { TermTable } from '../models/features/term-table';
import { floatsSchema, integersSchema } from '../models/typed-arrays';
import { hashText } from '../random';
import { sum } from '../statistics';
import { frequencyRank } from '../text/lexicon';
import { remember } from '../text/remember';
import type { Token } from '../text/types';
import { normalise, vectorSize, wordVector } from '../text/vectors';

/** What is known of a word before any class has used it. */
interface Word {
  key: number;
  /** Its share of general English. */
  general: number;
  /** Near 0 for the commonest words, and rising with the log of rarity. */
  rarity: number;
  vector: Float32Array | undefined;
  /** How much it counts in the meaning of a stretch of text. */
  weight: number;
}

/** One of the different words of a text. */
export interface Use {
  word: Word;
  isContent: boolean;
  count: number;
}

export interface Tally {
  uses: Use[];
  /** For each of the text's words, its position among the uses. */
  useAt: Int32Array;
}

/** Counts of single words over a set of responses. Words are hashed, and their order is gone. */
export const vocabularySchema = z.object({
  responses: z.int(),
  words: z.int(),
  /** The words' keys, in rising order. */
  keys: integersSchema,
  /** For each key: the responses that use the word, and its uses. */
  users: integersSchema,
  times: integersSchema,
  /** The sum of the responses' meanings. */
  meaning: floatsSchema
});
export type Vocabulary = z.output<typeof vocabularySchema>;

const unrankedWord = 100_000;

const describe = remember((lemma): Word => {
  const rank = frequencyRank(lemma) ?? unrankedWord;
  // Zipf's law, with Mandelbrot's shift.
  const general = 0.09 / (rank + 2.7);
  return {
    key: hashText(lemma) >>> 2,
    general,
    rarity: Math.log(1 + 0.003 / general),
    vector: wordVector(lemma),
    weight: rank / (rank + 300)
  };
}, 30_000);

/** "Was" against "is" tells a story from an argument, so small words keep their form. */
function wordOf({ lemma, corrected, isContent }: Token): Word {
  return describe(isContent && lemma !== 'be' ? lemma : corrected);
}

export function tallyUses(tokens: Token[]): Tally {
  const table = new TermTable();
  const uses: Use[] = [];
  const useAt = new Int32Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) {
    const word = wordOf(tokens[at]);
    useAt[at] = table.add(word.key);
    if (useAt[at] < uses.length) uses[useAt[at]].count++;
    else uses.push({ word, isContent: tokens[at].isContent, count: 1 });
  }
  return { uses, useAt };
}

export function listUses(tokens: Token[]): Use[] {
  return tallyUses(tokens).uses;
}

export function addMeaning(total: Float32Array, { word, isContent }: Use, times: number): void {
  const { vector } = word;
  if (!isContent || !vector) return;
  const weight = times * word.weight;
  for (let at = 0; at < vectorSize; at++) total[at] += weight * vector[at];
}

/** The direction of a text's content words, with length 1. */
export function meaningOf(uses: Use[]): Float32Array {
  const total = new Float32Array(vectorSize);
  for (const use of uses) addMeaning(total, use, use.count);
  return normalise(total);
}

/** A word's position in the vocabulary, or -1. */
export function positionIn({ keys }: Pick<Vocabulary, 'keys'>, { key }: Word): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? low : -1;
}

export function learnVocabulary(
  responses: Use[][],
  meanings = responses.map(meaningOf)
): Vocabulary {
  const found = new Map<number, { users: number; times: number }>();
  for (const uses of responses) {
    for (const { word, count } of uses) {
      const known = found.getOrInsertComputed(word.key, () => ({ users: 0, times: 0 }));
      known.users += 1;
      known.times += count;
    }
  }
  const keys = Int32Array.from(found.keys()).sort();
  const users = keys.map((key) => found.get(key)!.users);
  const times = keys.map((key) => found.get(key)!.times);
  const meaning = new Float32Array(vectorSize);
  for (const own of meanings) for (let at = 0; at < vectorSize; at++) meaning[at] += own[at];
  return { responses: responses.length, words: sum(times), keys, users, times, meaning };
}
