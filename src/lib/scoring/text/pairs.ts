import { lexiconTable } from './lexicon';
import { pairKey, pairSlot } from './table-file';
import type { Entry } from './types';

const table = lexiconTable<'keys' | 'pairCounts' | 'wordCounts'>('pairs.bin');

/** Base-10 logarithms: the smallest count that the list of pairs holds, and the sum of its counts. */
const rarestPair = 6.8;
const allPairs = 13.1;
const allWords = 11.73;

/** The logarithm of how often one word follows another in published English, or 0 if it is rare. */
export function pairCount(first: Entry, second: Entry): number {
  const { keys, pairCounts } = table();
  const key = pairKey(first.rank, second.rank);
  return key && pairCounts[pairSlot(keys, key)] / 10;
}

/** What `pairCount` would be if words followed each other by chance. */
function chanceCount(first: Entry, second: Entry): number {
  const { wordCounts } = table();
  return (wordCounts[first.rank] + wordCounts[second.rank]) / 10 - 2 * allWords + allPairs;
}

/** How many powers of ten likelier than chance a pair is. An unlisted pair gets a cautious guess. */
export function pairStrength(
  first: Entry,
  second: Entry,
  count = pairCount(first, second)
): number {
  if (!first.rank || !second.rank) return 0;
  const chance = chanceCount(first, second);
  return count ? count - chance : Math.min(rarestPair - 0.5 - chance, 0);
}
