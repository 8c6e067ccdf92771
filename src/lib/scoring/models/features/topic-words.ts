import { z } from 'zod';
import { hashText } from '../../random';
import { integersSchema } from '../typed-arrays';
import { hashTokens, joinHashes, type Cutter } from './cutters';
import type { Feature, TextSource } from './source';
import { countTerms } from './term-counts';
import { TermTable } from './term-table';

/** Terms of a task's responses, as hashes, and how many responses hold each. */
interface Usage {
  terms: Int32Array;
  holders: Int32Array;
  texts: number;
}

/** A term counts for half when this share of the other responses use it, and for more above. */
const halfShare = 0.05;
/** Rarer terms would add almost nothing, and would fill the marker's file. */
const leastShare = 0.002;

function worthOf(holders: number, texts: number): number {
  const share = holders / texts;
  return share >= leastShare ? share / (share + halfShare) : 0;
}

/**
 * Counts the different terms of a text that other responses to the task also use. Unlike length, this
 * gains little from writing about something else, and it needs no marks.
 */
function sharedTermSource(
  { name, label, power }: Pick<Feature, 'name' | 'label' | 'power'>,
  cut: Cutter
): TextSource<Usage> {
  return {
    name,
    stateSchema: z
      .object({ terms: integersSchema, holders: integersSchema, texts: z.int().positive() })
      .refine(({ terms, holders }) => terms.length === holders.length),
    fit(_, texts) {
      const { terms, holders, held } = countTerms(cut, texts);
      const kept = [...holders.keys()].filter((at) => worthOf(holders[at], texts.length) > 0);
      return {
        state: {
          terms: Int32Array.from(kept, (number) => terms[number]),
          holders: Int32Array.from(kept, (number) => holders[number]),
          texts: texts.length
        },
        features: [
          { name, label, power, skill: 'Ideas and detail', revealsAnswers: false, prior: 'helps' }
        ],
        rows: held.map((numbers) =>
          Float32Array.of(
            numbers.reduce((total, at) => total + worthOf(holders[at] - 1, texts.length - 1), 0)
          )
        )
      };
    },
    measurer(_, { terms, holders, texts }) {
      const table = new TermTable(terms);
      return (analysis) => {
        const held = new Set<number>();
        cut(analysis, (term) => held.add(table.find(term)));
        let total = 0;
        for (const number of held) if (number >= 0) total += worthOf(holders[number], texts);
        return Float32Array.of(total);
      };
    }
  };
}

export const topicWordSource = sharedTermSource(
  { name: 'topicWords', label: 'Range of words on the topic', power: 1 },
  ({ tokens }, report) =>
    tokens.forEach(({ isContent, lemma }, at) => isContent && report(hashText(lemma) | 0, at, at))
);

export const topicPhraseSource = sharedTermSource(
  { name: 'topicPhrases', label: 'Range of phrases on the topic', power: 0.5 },
  ({ tokens }, report) => {
    const hashes = hashTokens(tokens, ({ corrected }) => corrected);
    for (let at = 1; at < hashes.length; at++)
      report(joinHashes(hashes[at - 1], hashes[at]), at - 1, at);
  }
);
