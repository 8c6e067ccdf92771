import { keyPointsOf } from '../../indices/answers/key-points';
import type { Skill } from '../../indices/types';
import type { Task } from '../../task';
import type { Feature } from '../features/source';

/**
 * What a marker expects of the marks before it has seen any, as slopes in standard deviations. It
 * depends on what the teacher gave: a list of key points is a marking scheme, while a model answer is
 * one good answer among many, so other well-marked answers count for more beside it.
 */
const expectations = {
  listed: { pointsMade: 0.35, pointWords: 0.15, sharedWithBest: 0.2, clauses: 0.03 },
  modelAnswers: {
    pointsMade: 0.15,
    pointWords: 0.08,
    toThePoint: 0.2,
    sharedWithBest: 0.38,
    clauses: 0.05
  },
  guide: { pointsMade: 0.24, pointWords: 0.22, sharedWithBest: 0.12, clauses: 0.04 },
  nothing: { sharedWithBest: 0.37, ownIdeas: 0.09, clauses: 0.09 }
} satisfies Record<string, Record<string, number>>;

const slopeVariance = 0.004;

function expectationsOf(task: Task): Record<string, number> {
  if (task.keyPoints.length > 0) return expectations.listed;
  if (task.modelAnswers.length > 0) return expectations.modelAnswers;
  return keyPointsOf(task).length > 0 ? expectations.guide : expectations.nothing;
}

export const answerSkill: Skill = 'Answering the task';

/** A feature of what an answer says, with the slope that is expected of it in this task. */
export function answerFeature(
  task: Task,
  name: string,
  label: string,
  more: Partial<Feature> = {}
): Feature {
  const slope = { mean: expectationsOf(task)[name] ?? 0, variance: slopeVariance };
  return {
    name: `answer.${name}`,
    label,
    skill: answerSkill,
    revealsAnswers: false,
    slope,
    ...more
  };
}
