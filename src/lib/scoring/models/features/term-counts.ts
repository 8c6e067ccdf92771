import type { Analysis } from '../../indices/types';
import type { Cutter } from './cutters';
import { TermTable } from './term-table';

export interface TermCounts {
  /** Every term of the texts, and how many of them hold it. */
  terms: number[];
  holders: number[];
  /** For each text, the positions in `terms` of its different terms. */
  held: Int32Array[];
}

export function countTerms(cut: Cutter, texts: Analysis[]): TermCounts {
  const table = new TermTable();
  const holders: number[] = [];
  const lastHolder: number[] = [];
  const held = texts.map((analysis, text) => {
    const numbers: number[] = [];
    cut(analysis, (term) => {
      const number = table.add(term);
      if (number === holders.length) holders.push(1);
      else if (lastHolder[number] === text) return;
      else holders[number]++;
      lastHolder[number] = text;
      numbers.push(number);
    });
    return new Int32Array(numbers);
  });
  return { terms: table.terms, holders, held };
}
