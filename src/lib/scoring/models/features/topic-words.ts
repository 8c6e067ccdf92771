import { z } from 'zod';
import type { Analysis } from '../../indices/types';
import { hashText } from '../../random';
import { integersSchema } from '../typed-arrays';
import type { TextSource } from './source';
import { TermTable } from './term-table';

/** The content words of a task's responses, as hashes, and how many responses hold each. */
interface Usage {
  terms: Int32Array;
  holders: Int32Array;
  texts: number;
}

/** A word counts for half when this share of the other responses use it, and for more above. */
const halfShare = 0.05;

function termsOf({ words }: Analysis): number[] {
  const lemmas = new Set<string>();
  for (const { isContent, lemma } of words) if (isContent) lemmas.add(lemma);
  return Array.from(lemmas, (lemma) => hashText(lemma));
}

function countOnTopic(terms: number[], shareOf: (term: number) => number): Float32Array {
  const shares = terms.map(shareOf);
  return Float32Array.of(shares.reduce((total, share) => total + share / (share + halfShare), 0));
}

/**
 * How many different words a text has that other responses to the task also use. Unlike length, it
 * gains little from writing about something else, and it needs no marks.
 */
export const topicWordSource: TextSource<Usage> = {
  name: 'topic',
  stateSchema: z
    .object({ terms: integersSchema, holders: integersSchema, texts: z.int().positive() })
    .refine(({ terms, holders }) => terms.length === holders.length),
  fit(_, texts) {
    const table = new TermTable();
    const holders: number[] = [];
    const held = texts.map(termsOf);
    for (const term of held.flat()) {
      const number = table.add(term);
      holders[number] = (holders[number] ?? 0) + 1;
    }
    const amongOthers = (term: number): number =>
      (holders[table.find(term)] - 1) / (texts.length - 1);
    return {
      state: {
        terms: Int32Array.from(table.terms),
        holders: Int32Array.from(holders),
        texts: texts.length
      },
      features: [
        {
          name: 'topicWords',
          label: 'Range of words on the topic',
          skill: 'Ideas and detail',
          revealsAnswers: false,
          prior: 'helps',
          power: 0.5
        }
      ],
      rows: held.map((terms) => countOnTopic(terms, amongOthers))
    };
  },
  measurer(_, { terms, holders, texts }) {
    const table = new TermTable(terms);
    return (analysis) =>
      countOnTopic(termsOf(analysis), (term) => (holders[table.find(term)] ?? 0) / texts);
  }
};
