import { z } from 'zod';
import { limits } from '../limits';
import { isOnScale, levelCount } from './scale';

/** Column names that the score files use for something else. */
const reservedKeys = ['id', 'text', 'total', 'referral'];

export const criterionSchema = z
  .object({
    key: z
      .string()
      .regex(/^\p{L}[\p{L}\p{N}_.-]*$/u, 'must start with a letter and hold no spaces or symbols')
      .refine((key) => !reservedKeys.includes(key.toLowerCase()), 'is the name of another column')
      .refine((key) => !(key in Object.prototype), 'is a reserved word'),
    name: z.string().trim().min(1, 'needs a name'),
    min: z.number(),
    max: z.number(),
    step: z.number().positive().default(1),
    weight: z.number().nonnegative().default(1),
    /** What each level means, keyed by its score. */
    descriptors: z.record(z.string(), z.string()).default({})
  })
  .refine((criterion) => criterion.max > criterion.min, {
    error: 'the highest score must be above the lowest',
    abort: true
  })
  .refine((criterion) => isOnScale(criterion, criterion.max), {
    error: 'the step must lead from the lowest score to the highest',
    abort: true
  })
  .refine(
    (criterion) => levelCount(criterion) <= limits.levels,
    `a scale may have at most ${limits.levels} levels`
  );

export const criteriaSchema = z
  .array(criterionSchema)
  .min(1, 'a rubric needs a criterion')
  .max(limits.criteria)
  .refine(
    (criteria) => new Set(criteria.map(({ key }) => key.toLowerCase())).size === criteria.length,
    'two criteria have the same key'
  );

export const taskSchema = z.object({
  title: z.string().trim().min(1),
  kind: z.enum(['essay', 'short-answer']),
  prompt: z.string(),
  source: z.string().default(''),
  guide: z.string().default(''),
  modelAnswers: z.array(z.string()).default([]),
  /** What a good short answer holds. */
  keyPoints: z.array(z.string()).default([]),
  /** Background reading that the teacher added. */
  readings: z.array(z.object({ title: z.string(), text: z.string() })).default([]),
  criteria: criteriaSchema
});

export type Criterion = z.output<typeof criterionSchema>;
export type Task = z.output<typeof taskSchema>;
export type TaskKind = Task['kind'];

/** Scores by criterion key. A criterion that was not marked has no entry. */
export type Scores = Record<string, number>;
