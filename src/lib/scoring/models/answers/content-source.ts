import { z } from 'zod';
import { contextOf } from '../../indices/answers/context';
import { gistOf, ideasIn, readAnswer, splitBy, type Word } from '../../indices/answers/ideas';
import { askedIn, distinct } from '../../indices/answers/overlap';
import { subjectOf } from '../../indices/answers/subject';
import type { Analysis } from '../../indices/types';
import { dot, sum } from '../../statistics';
import type { Task } from '../../task';
import { clausesOf, isDependent } from '../../text/clauses';
import { perObject } from '../../text/remember';
import type { TextSource } from '../features/source';
import { answerFeature, answerSkill } from './expectations';

const stemsInSource = perObject(
  (task: Task) => new Set(ideasIn(subjectOf(task), task.source).map(({ stem }) => stem))
);

/** Each tallies the different ideas that it picks out. */
const tallies: { name: string; label: string; picks(task: Task, idea: Word): boolean }[] = [
  {
    name: 'ownIdeas',
    label: 'Ideas beyond the words of the question',
    picks: (task, { stem }) => !askedIn(task).has(stem)
  },
  {
    name: 'askedIdeas',
    label: 'Parts of the question taken up',
    picks: (task, { stem }) => askedIn(task).has(stem)
  },
  {
    name: 'sourceIdeas',
    label: 'Details from the source',
    picks: (task, { stem }) => stemsInSource(task).has(stem) && !askedIn(task).has(stem)
  }
];

/** The longest chain of clauses that each hang on the one before. */
function nestingOf({ sentences }: Analysis): number {
  let deepest = 0;
  for (const sentence of sentences) {
    let depth = 0;
    for (const clause of clausesOf(sentence)) {
      depth = isDependent(clause) ? Math.max(depth, 1) + 1 : 1;
      deepest = Math.max(deepest, depth);
    }
  }
  return deepest;
}

function measure(task: Task, analysis: Analysis): Float32Array {
  const { ideas } = readAnswer(subjectOf(task), analysis);
  const [different, gist] = [distinct(ideas), gistOf(ideas)];
  const tallied = tallies.map(({ picks }) =>
    Math.sqrt(sum(different.map((idea) => (picks(task, idea) ? idea.rarity : 0))))
  );
  return Float32Array.of(
    ...tallied,
    Math.sqrt(splitBy(different, 'clause').length),
    nestingOf(analysis),
    ...contextOf(task).map((passage) => dot(passage.gist, gist))
  );
}

/** How much an answer says, and its closeness to each context passage (ESAS's equation 1). */
export const contentSource: TextSource<null> = {
  name: 'content',
  stateSchema: z.null(),
  fit: (task, texts) => ({
    state: null,
    features: [
      ...tallies.map(({ name, label }) => answerFeature(task, name, label)),
      answerFeature(task, 'clauses', 'Statements that add something new'),
      {
        name: 'answer.nesting',
        label: 'Depth of clauses within clauses',
        skill: 'Sentences',
        revealsAnswers: false
      },
      ...contextOf(task).map(({ title, text }, at) => ({
        name: `answer.context.${at + 1}`,
        label: `Closeness to “${text.split(/\s+/, 6).join(' ')}…” in ${title || 'the source'}`,
        skill: answerSkill,
        revealsAnswers: true,
        slope: { mean: 0, variance: 0.0005 }
      }))
    ],
    rows: texts.map((analysis) => measure(task, analysis))
  }),
  measurer: (task) => (analysis) => measure(task, analysis),
  locate(task, _, analysis, name) {
    const { ideas } = readAnswer(subjectOf(task), analysis);
    const tally = tallies.find((tally) => name === `answer.${tally.name}`);
    if (tally) return distinct(ideas).filter((idea) => tally.picks(task, idea));
    const passage = contextOf(task)[Number(name.split('.').at(-1)) - 1];
    if (!passage) return [];
    const nearness = (sentence: Word[]): number => dot(gistOf(sentence), passage.gist);
    return splitBy(ideas, 'sentence')
      .sort((first, second) => nearness(second) - nearness(first))
      .slice(0, 1)
      .map(([{ sentence }]) => analysis.sentences[sentence]);
  }
};
