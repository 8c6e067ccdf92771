import type { Answer } from '../../indices/answers/ideas';
import { perObject } from '../../text/remember';
import { TermTable } from '../features/term-table';
import type { AnswerCutter } from './cutters';

/** Gives an answer's different terms. Every fold asks again, so it remembers. */
export function termsBy(...cutters: AnswerCutter[]): (answer: Answer) => Int32Array {
  return perObject((answer: Answer) => {
    const table = new TermTable();
    for (const cut of cutters) cut(answer, (term) => table.add(term));
    return Int32Array.from(table.terms);
  });
}

/** Given each answer's different terms: those that `fewest` hold, or the commonest if over `most` are. */
export function sharedTerms(held: Int32Array[], fewest: number, most = Infinity): Int32Array {
  const table = new TermTable();
  const holders: number[] = [];
  for (const terms of held) {
    for (const term of terms) {
      const number = table.add(term);
      holders[number] = (holders[number] ?? 0) + 1;
    }
  }
  const shared = table.terms.filter((_, number) => holders[number] >= fewest);
  return shared.length > most ? sharedTerms(held, fewest + 1, most) : Int32Array.from(shared);
}

/** The numbers of those terms that the table has. */
export function numbersIn(table: TermTable, terms: Int32Array): Int32Array {
  return terms.map((term) => table.find(term)).filter((number) => number >= 0);
}
