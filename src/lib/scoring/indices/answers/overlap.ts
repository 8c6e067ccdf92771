import type { Task } from '../../task';
import { perObject } from '../../text/remember';
import { ideasIn, type Word } from './ideas';
import { comparer, type Lexeme } from './likeness';
import { subjectOf } from './subject';

/** Repeating the question shows little. */
const weightIfAsked = 0.2;

/** The stems of the question's ideas. */
export const askedIn: (task: Task) => Set<string> = perObject(
  (task) => new Set(ideasIn(subjectOf(task), task.prompt).map(({ stem }) => stem))
);

/** How much it shows to have written a word. */
export function worthOf(task: Task, { stem, rarity }: Pick<Word, 'stem' | 'rarity'>): number {
  return (0.1 + rarity) * (askedIn(task).has(stem) ? weightIfAsked : 1);
}

/** The first use of each stem. */
export function distinct<Item extends { stem: string }>(words: Item[]): Item[] {
  const seen = new Set<string>();
  return words.filter(({ stem }) => seen.size < seen.add(stem).size);
}

export interface Overlap {
  /** For each wanted word, from 0 to 1: how nearly the answer has it. */
  met: Float32Array;
  /** For each of the answer's words: how nearly it is one of those wanted. */
  meeting: Float32Array;
}

/** Matches an answer's words with some that are wanted. A near word earns part of a match. */
export function overlapWith(wanted: Lexeme[]): (ideas: Word[]) => Overlap {
  const compare = comparer(wanted);
  return (ideas) => {
    const [met, meeting] = [new Float32Array(wanted.length), new Float32Array(ideas.length)];
    ideas.forEach((idea, own) => {
      const likenesses = compare(idea);
      for (let at = 0; at < met.length; at++) {
        if (likenesses[at] > met[at]) met[at] = likenesses[at];
        if (likenesses[at] > meeting[own]) meeting[own] = likenesses[at];
      }
    });
    return { met, meeting };
  };
}
