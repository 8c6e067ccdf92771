import english from 'dictionary-en';
import british from 'dictionary-en-gb';
import nspell from 'nspell';
import { wordList } from '../../src/lib/scoring/text/word-list';
import type { Glove } from './glove';
import { findLemma, parts, type WordNet } from './wordnet';

export interface Vocabulary {
  /** By rank. The first is the empty string, so that rank 0 can mean none. */
  words: string[];
  ranks: Map<string, number>;
  /** How many of the first words have vectors. */
  withVectors: number;
  spelt: Set<string>;
  /** In the dictionaries with a capital. */
  names: Set<string>;
  /** Marked by the dictionaries as never to be suggested. */
  offensive: Set<string>;
}

const newerWords = wordList(`ok okay internet online offline email emails texting texted app apps
  wifi selfie selfies emoji emojis vlog vlogger cyberbullying cyberbully videogame videogames tv tvs
  mrna trna rna dna atp ph etc`);

export function buildVocabulary(
  glove: Glove,
  wordNet: WordNet,
  wordCounts: Map<string, number>
): Vocabulary {
  const [spelt, names, offensive] = [new Set(newerWords), new Set<string>(), new Set<string>()];
  for (const { aff, dic } of [english, british]) {
    // nspell has no call that lists the forms that it has expanded.
    const { data } = nspell(Buffer.from(aff), Buffer.from(dic)) as unknown as {
      data: Record<string, string[]>;
    };
    for (const [word, flags] of Object.entries(data)) {
      if (!/^[A-Za-z]+$/.test(word)) continue;
      const lower = word.toLowerCase();
      (word === lower ? spelt : names).add(lower);
      if (flags.includes('!')) offensive.add(lower);
    }
  }
  // Subject words such as "ribosome" are in WordNet only. Its short rarities would hide slips.
  const isSubjectWord = (word: string) =>
    word.length >= 7 &&
    !names.has(word) &&
    parts.some((part) => {
      const lemma = findLemma(word, part, wordNet);
      return lemma === word || (part === 'noun' && `${lemma}s` === word && !spelt.has(lemma!));
    });
  for (const word of glove.words) if (!spelt.has(word) && isSubjectWord(word)) spelt.add(word);

  // GloVe's order is that of news, so it is averaged with Google's. Its package lacks "a" and "i".
  const googlePlaces = new Map([...wordCounts.keys()].map((word, at) => [word, at + 1]));
  const common = ['a', 'i', ...glove.words]
    .map((word, at) => ({ word, at, place: (at + 1) * (googlePlaces.get(word) ?? 3 * at) }))
    .filter(({ word, at }) => at < 25_000 || spelt.has(word) || names.has(word))
    .sort((first, second) => first.place - second.place);
  const ranked = new Set(['', ...common.map(({ word }) => word)]);
  const words = [...new Set([...ranked, ...[...spelt, ...names].sort()])];
  const ranks = new Map(words.map((word, rank) => [word, rank]));
  return { words, ranks, withVectors: ranked.size - 1, spelt, names, offensive };
}
