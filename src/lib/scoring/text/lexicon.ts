import { readFileSync } from 'node:fs';
import { packagePath } from '../../package-path';
import { once, remember } from './remember';
import { decodeTable, hashWord, traitBits, type Column } from './table-file';
import type { Entry } from './types';

/** One of the files that `npm run build:lexicon` writes, read when first used. */
export function lexiconTable<Name extends string>(file: string): () => Record<Name, Column> {
  return once(() => decodeTable<Name>(readFileSync(packagePath('build', 'lexicon', file))));
}

const words = lexiconTable<
  | 'letters'
  | 'starts'
  | 'slots'
  | 'traits'
  | 'syllables'
  | 'senses'
  | 'depth'
  | 'neighbours'
  | 'soundNeighbours'
  | 'sentiment'
  | 'noun'
  | 'verb'
  | 'adjective'
  | 'verbShare'
  | 'adjectiveShare'
  | 'nounShare'
  | 'adverbShare'
  | 'nounClass'
  | 'verbClass'
  | 'meaning'
>('words.bin');
const thesaurus = lexiconTable<'starts' | 'ranks'>('synonyms.bin');

const letters = once(() => {
  const { buffer, byteOffset, length } = words().letters;
  return Buffer.from(buffer, byteOffset, length).toString('latin1');
});

export function wordAtRank(rank: number): string {
  const { starts } = words();
  return letters().slice(starts[rank], starts[rank + 1]);
}

/** 1 for the commonest word. Undefined for a lower-case word that the lexicon lacks. */
export function frequencyRank(word: string): number | undefined {
  const { slots, starts } = words();
  const mask = slots.length - 1;
  for (let slot = hashWord(word) & mask; slots[slot]; slot = (slot + 1) & mask) {
    const rank = slots[slot];
    const isSameLength = starts[rank + 1] - starts[rank] === word.length;
    if (isSameLength && letters().startsWith(word, starts[rank])) return rank;
  }
  return undefined;
}

/** What the lexicon knows of a lower-case word. An unknown word has rank 0 and no traits. */
export const lookUp: (word: string) => Entry = remember((word) => {
  const table = words();
  const rank = frequencyRank(word) ?? 0;
  const has = (bit: number) => (table.traits[rank] & bit) !== 0;
  return {
    word,
    rank,
    isSpelt: has(traitBits.spelt),
    isName: has(traitBits.name),
    isEasy: has(traitBits.easy),
    isEarly: has(traitBits.early),
    isConcrete: has(traitBits.concrete),
    hasVowelSound: has(traitBits.vowelSound),
    syllables: table.syllables[rank] || Math.min(word.match(/[aeiouy]+/g)?.length ?? 1, 6),
    senses: table.senses[rank],
    depth: table.depth[rank],
    neighbours: table.neighbours[rank],
    soundNeighbours: table.soundNeighbours[rank],
    sentiment: table.sentiment[rank],
    noun: wordAtRank(table.noun[rank]),
    verb: wordAtRank(table.verb[rank]),
    adjective: wordAtRank(table.adjective[rank]),
    nounShare: table.nounShare[rank] / 100,
    adverbShare: table.adverbShare[rank] / 100,
    verbShare: table.verbShare[rank] / 100,
    adjectiveShare: table.adjectiveShare[rank] / 100,
    nounClass: table.nounClass[rank],
    verbClass: table.verbClass[rank],
    meaning: table.meaning[rank]
  };
});

/** Whether a lower-case word is in the US or UK dictionary, as a word or as a name. */
export function isKnownWord(word: string): boolean {
  const { isSpelt, isName } = lookUp(word);
  return isSpelt || isName;
}

/** Words that share one of a lemma's commonest senses in WordNet, commonest sense first. */
export function synonyms(lemma: string): string[] {
  const { starts, ranks } = thesaurus();
  const rank = frequencyRank(lemma) ?? 0;
  return Array.from(ranks.subarray(starts[rank], starts[rank + 1]), wordAtRank);
}
