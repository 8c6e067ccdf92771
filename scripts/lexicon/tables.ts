import type { Column } from '../../src/lib/scoring/text/table-file';
import { quantiseVectors, readGlove } from './glove';
import { buildSpellingIndex, buildThesaurus } from './look-ups';
import { buildPairTable, readWordCounts } from './usage';
import { buildVocabulary } from './vocabulary';
import { buildWordTable } from './word-table';
import { readWordNet } from './wordnet';

/** Every table of the lexicon, by file name. */
export function buildTables(): Record<string, Record<string, Column>> {
  const [glove, wordNet] = [readGlove(), readWordNet()];
  const wordCounts = readWordCounts();
  const vocabulary = buildVocabulary(glove, wordNet, wordCounts);
  const withVectors = vocabulary.words.slice(1, vocabulary.withVectors + 1);
  return {
    'words.bin': buildWordTable(vocabulary, wordNet),
    'vectors.bin': { values: quantiseVectors(withVectors, glove) },
    'pairs.bin': buildPairTable(vocabulary, wordCounts),
    'spelling.bin': buildSpellingIndex(vocabulary),
    'synonyms.bin': buildThesaurus(vocabulary, wordNet)
  };
}
