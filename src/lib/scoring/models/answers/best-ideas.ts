import { z } from 'zod';
import { readAnswer, type Word } from '../../indices/answers/ideas';
import { askedIn } from '../../indices/answers/overlap';
import { subjectOf } from '../../indices/answers/subject';
import type { Analysis } from '../../indices/types';
import { sum } from '../../statistics';
import type { Task } from '../../task';
import type { MarkSource } from '../features/source';
import { floatsSchema, integersSchema } from '../typed-arrays';
import { claimOf } from './cutters';
import { answerFeature } from './expectations';

/** An answer with full marks has e⁴, about 55, times the say of one with none. */
const favour = 4;

const stateSchema = z
  .object({ claims: integersSchema, support: floatsSchema })
  .refine(({ claims, support }) => claims.length === support.length);
type State = z.output<typeof stateSchema>;

function claimsIn(task: Task, analysis: Analysis): Map<number, Word> {
  const { ideas } = readAnswer(subjectOf(task), analysis);
  const own = ideas.filter(({ stem }) => !askedIn(task).has(stem));
  return new Map(own.map((idea) => [claimOf(idea), idea]));
}

function supportBy({ claims, support }: State): (claim: number) => number {
  const shares = new Map(Array.from(claims, (claim, at) => [claim, support[at]]));
  return (claim) => shares.get(claim) ?? 0;
}

/**
 * How many of its ideas an answer shares with the well-marked answers. It is known to help, so it is
 * of use from the first few marks, when a weight for each word cannot yet be learned.
 */
export const bestIdeasSource: MarkSource<State> = {
  name: 'bestIdeas',
  stateSchema,
  fit(task, texts, marks, { min, max }) {
    const says = marks.map((mark) => Math.exp((favour * (mark - min)) / (max - min)));
    const total = sum(says);
    const held = texts.map((analysis) => [...claimsIn(task, analysis).keys()]);
    const support = new Map<number, number>();
    held.forEach((claims, text) => {
      for (const claim of claims) support.set(claim, (support.get(claim) ?? 0) + says[text]);
    });
    const rows = held.map((claims, text) => {
      const fromOthers = sum(claims.map((claim) => support.get(claim)! - says[text]));
      return Float32Array.of(Math.sqrt(Math.max(fromOthers, 0) / (total - says[text])));
    });
    return {
      state: {
        claims: Int32Array.from(support.keys()),
        support: Float32Array.from(support.values(), (say) => say / total)
      },
      features: [
        answerFeature(task, 'sharedWithBest', 'Ideas shared with well-marked answers', {
          revealsAnswers: true
        })
      ],
      rows
    };
  },
  measurer(task, state) {
    const supportFor = supportBy(state);
    return (analysis) =>
      Float32Array.of(Math.sqrt(sum([...claimsIn(task, analysis).keys()].map(supportFor))));
  },
  locate(task, state, analysis) {
    const supportFor = supportBy(state);
    return [...claimsIn(task, analysis)]
      .filter(([claim]) => supportFor(claim) >= 0.2)
      .map(([, idea]) => idea);
  }
};
