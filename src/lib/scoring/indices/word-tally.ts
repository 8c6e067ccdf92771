import { remember } from '../text/remember';
import type { ParsedText, Token } from '../text/types';
import { perText, ratio } from './define';
import type { IndexDefinition } from './types';

/** Misspellings and names are not vocabulary, however rare they are. */
export const isVocabulary = ({ isMisspelt, tag, entry }: Token): boolean =>
  !isMisspelt && tag !== 'PROPN' && entry.isSpelt;

const hasTag = (tag: string) => (word: Token) => word.tag === tag && isVocabulary(word);

/** The groups of words that an index can be averaged over, by their names in labels. */
const pools = {
  words: () => true,
  'dictionary words': isVocabulary,
  'content words': (word: Token) => word.isContent && isVocabulary(word),
  'grammar words': (word: Token) => !word.isContent && isVocabulary(word),
  nouns: hasTag('NOUN'),
  verbs: hasTag('VERB'),
  adjectives: hasTag('ADJ'),
  adverbs: hasTag('ADV')
};
export type Pool = keyof typeof pools;

/** It may read only `corrected`, `tag`, `isMisspelt` and what follows from them. */
type Score = (word: Token) => number | boolean;

/** Each tally is a sum over a text's words, so a word's part in all of them is worked out once. */
const tallies: Score[] = Object.values(pools);
const partsOf = remember(() => [new Map<string, number[]>(), new Map<string, number[]>()]);

/** Pairs of a tally's place and what the word adds to it. */
function findParts(word: Token): number[] {
  const parts: number[] = [];
  for (let at = 0; at < tallies.length; at++) {
    const amount = Number(tallies[at](word));
    if (amount !== 0) parts.push(at, amount);
  }
  return parts;
}

const totalsOf = perText(({ words }: ParsedText) => {
  const [all, distinct] = [new Float64Array(tallies.length), new Float64Array(tallies.length)];
  const seen = new Set<string>();
  for (const word of words) {
    const byTag = partsOf(word.corrected)[Number(word.isMisspelt)];
    let parts = byTag.get(word.tag);
    if (!parts) byTag.set(word.tag, (parts = findParts(word)));
    for (let at = 0; at < parts.length; at += 2) all[parts[at]] += parts[at + 1];
    if (word.isMisspelt || seen.size === seen.add(word.lemma).size) continue;
    for (let at = 0; at < parts.length; at += 2) distinct[parts[at]] += parts[at + 1];
  }
  return { all, distinct };
});

interface Options {
  /** Count each lemma once, however often it is used. */
  isDistinct?: boolean;
  /** What to multiply the mean by; or `total` to add up rather than average. */
  scale?: number | 'total';
}

/** The mean of a score over a pool of words. It points at the words that score highest. */
export function overWords(
  pool: Pool,
  score: Score,
  { isDistinct = false, scale = 1 }: Options = {}
): Required<Pick<IndexDefinition, 'measure' | 'locate'>> {
  const isInPool: Score = pools[pool];
  const poolPlace = tallies.indexOf(isInPool);
  const place = tallies.push((word) => isInPool(word) && score(word)) - 1;
  return {
    measure(text) {
      const totals = isDistinct ? totalsOf(text).distinct : totalsOf(text).all;
      return scale === 'total' ? totals[place] : scale * ratio(totals[place], totals[poolPlace]);
    },
    locate: ({ words }) =>
      words
        .filter(tallies[place])
        .sort((first, second) => Number(score(second)) - Number(score(first)))
  };
}
