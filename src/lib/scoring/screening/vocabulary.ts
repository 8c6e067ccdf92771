import { hashText } from '../random';
import { sum } from '../statistics';
import { frequencyRank } from '../text/lexicon';
import { remember } from '../text/remember';
import type { Token } from '../text/types';
import { textVector, vectorSize } from '../text/vectors';
import { wordSet } from '../text/word-list';

/** One of the different words of a text. */
export interface Use {
  key: number;
  /** Its share of general English. */
  general: number;
  isContent: boolean;
  /** Its positions among the text's words. */
  places: number[];
}

/** Counts of single words over a set of responses. Words are hashed, and their order is gone. */
export interface Vocabulary {
  responses: number;
  words: number;
  /** By key: the responses that use the word, its uses, and the responses that dwell on it. */
  counts: Record<number, [number, number, number]>;
  /** The sum of the responses' vectors. */
  meaning: number[];
  /** The sum of the responses' `pastness`. */
  pastness: number;
}

/** How a class uses a word. */
export interface Standing {
  /** The share of responses that use it. */
  reach: number;
  /** The log of how much likelier it is in a response than in general English. */
  keyness: number;
  /** Its share of all the words written. */
  rate: number;
  /** The share of responses that dwell on it. */
  theme: number;
}

/** A response that uses a word this often dwells on it. */
const dwelling = 3;
/** General English counts as this many responses, and as this many words, beside the class's own. */
const prior = { responses: 3, words: 2000 };
const unrankedWord = 100_000;

const describe = remember((lemma) => ({
  key: hashText(lemma) >>> 2,
  // Zipf's law, with Mandelbrot's shift.
  general: 0.09 / ((frequencyRank(lemma) ?? unrankedWord) + 2.7)
}));

export function listUses(words: Token[]): Use[] {
  const uses = new Map<string, Use>();
  words.forEach(({ lemma, corrected, isContent }, at) => {
    // "Was" against "is" tells a story from an argument, so small words keep their form.
    const word = isContent && lemma !== 'be' ? lemma : corrected;
    const use = uses.get(word);
    if (use) return use.places.push(at);
    const { key, general } = describe(word);
    uses.set(word, { key, general, isContent, places: [at] });
  });
  return [...uses.values()];
}

const pastAuxiliaries = wordSet('was were had did');

/** High in a story and low in an argument. The root evens out its noise. */
export function pastness(words: Token[]): number {
  const past = words.filter(({ role, lower }) => role === 'past' || pastAuxiliaries.has(lower));
  return Math.sqrt(past.length / words.length);
}

export function learnVocabulary(responses: Token[][]): Vocabulary {
  const counts = new Map<number, [number, number, number]>();
  const meaning = new Array<number>(vectorSize).fill(0);
  let words = 0;
  for (const response of responses) {
    words += response.length;
    textVector(response).forEach((value, at) => (meaning[at] += value));
    for (const { key, places } of listUses(response)) {
      const count = counts.get(key) ?? [0, 0, 0];
      count[0] += 1;
      count[1] += places.length;
      count[2] += Number(places.length >= dwelling);
      counts.set(key, count);
    }
  }
  return {
    responses: responses.length,
    words,
    counts: Object.fromEntries(counts),
    meaning,
    pastness: sum(responses.map(pastness))
  };
}

/**
 * The task's own words count as one more response. A text that the vocabulary was learned from
 * (`isLearned`) is taken out again, so that it looks as new as the next one will.
 */
export function standingOf(
  { key, general, places }: Use,
  vocabulary: Vocabulary,
  taskWords: Set<number>,
  isLearned: boolean
): Standing {
  const own = Number(isLearned);
  const [users, uses, dwellers] = vocabulary.counts[key] ?? [0, 0, 0];
  const inTask = Number(taskWords.has(key));
  const responses = vocabulary.responses - own + 1;
  const usualLength = (vocabulary.words + 100) / (vocabulary.responses + 1);
  const expected = 1 - Math.exp(-general * usualLength);
  const reach = (users - own + inTask + prior.responses * expected) / (responses + prior.responses);
  return {
    reach,
    keyness: Math.log(reach / expected),
    rate: (uses - own * places.length + prior.words * general) / (vocabulary.words + prior.words),
    theme: (dwellers - own * Number(places.length >= dwelling) + inTask + 0.3) / responses
  };
}
