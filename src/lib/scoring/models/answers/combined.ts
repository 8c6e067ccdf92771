import { InputError } from '../../../input-error';
import { clamp, mean, quantile, standardDeviation } from '../../statistics';
import type { Criterion, Task } from '../../task';
import type { Lender } from '../borrowing';
import { inSettledOrder } from '../folds';
import type { Lesson } from '../kind';
import { kindNamed } from '../kinds';
import { prepareCourses } from '../lessons';
import type { Marker } from '../marker';
import { shortAnswerRecipe } from '../recipes/short-answer';
import type { Recipe } from '../recipes/recipe';
import { poolFor, trainByRecipe } from '../train';
import { fewestTrainingMarks, type Example, type Training, type TrainingOptions } from '../types';
import { tellingPhraseSource } from './telling-phrases';

/**
 * Each other question gives about as many marks as this one has. Its learned wording is then about as
 * trustworthy as this one's, which is the main thing that the trees learn from it.
 */
const [fewestLent, mostLent] = [40, 200];
const mostQuestions = 20;
/** The third key point of one question has nothing to do with the third of another. */
const particular = /^answer\.(?:point|context)\./;

const lendingRecipe: Recipe = {
  ...shortAnswerRecipe,
  markSources: shortAnswerRecipe.markSources.filter((source) => source !== tellingPhraseSource)
};

/** The criterion of another question that is marked for the same thing. */
function counterpartIn(other: Task, task: Task, { key }: Criterion): Criterion | undefined {
  if (other.criteria.length === 1 && task.criteria.length === 1) return other.criteria[0];
  return other.criteria.find((criterion) => criterion.key === key);
}

function markedOn({ examples }: Lender, { key }: Criterion): Example[] {
  return examples.filter(({ scores }) => key in scores);
}

function lends(other: Lender, task: Task, criterion: Criterion): boolean {
  const theirs = counterpartIn(other.task, task, criterion);
  if (other.task.kind !== 'short-answer' || !theirs) return false;
  const scores = markedOn(other, theirs).map(({ scores }) => scores[theirs.key]);
  return scores.length >= fewestTrainingMarks && new Set(scores).size > 1;
}

/** Whether another question has enough marks, of a like kind, to join this one in a combined marker. */
export function canCombine(task: Task, other: Lender): boolean {
  return (
    task.kind === 'short-answer' && task.criteria.some((criterion) => lends(other, task, criterion))
  );
}

/** Another question's answers as rows, each measured against that question and its own best answers. */
function lessonFrom(other: Lender, criterion: Criterion, count: number, seed: number): Lesson {
  const examples = inSettledOrder(
    markedOn(other, criterion),
    seed,
    ({ analysis }) => analysis.text,
    ({ scores }) => String(scores[criterion.key])
  ).slice(0, count);
  const { pool } = poolFor(other.task, examples, lendingRecipe, { seed });
  return prepareCourses(pool, [criterion], [...pool.scores.keys()], true)[0].lesson;
}

/** Adds other lessons' rows in this one's columns, with their marks brought to its mean and spread. */
function joinLessons<Own extends Lesson>(own: Own, others: Lesson[]): Own {
  const usual = Float32Array.from(own.names, (_, at) =>
    quantile(Float32Array.from(own.rows, (row) => row[at]).sort(), 0.5)
  );
  const [centre, spread] = [mean(own.marks), standardDeviation(own.marks)];
  const rows = others.flatMap((other) => {
    const places = own.names.map((name) =>
      particular.test(name) ? -1 : other.names.indexOf(name)
    );
    return other.rows.map((row) => usual.map((value, at) => row[places[at]] ?? value));
  });
  const marks = others.flatMap((other) => {
    const [theirCentre, theirSpread] = [mean(other.marks), standardDeviation(other.marks) || 1];
    return Array.from(
      other.marks,
      (mark) => centre + (spread * (mark - theirCentre)) / theirSpread
    );
  });
  return {
    ...own,
    rows: [...own.rows, ...rows],
    marks: Float64Array.from([...own.marks, ...marks])
  };
}

/**
 * ESAS's combined model: trees that learn from the marks of several questions at once, to mark `task`.
 * `others` must not include it. The folds are those of its other candidates, `heldOut` follows
 * `examples`, and the other questions' marks only ever train.
 */
export async function trainCombined(
  task: Task,
  examples: Example[],
  others: Lender[],
  { seed = 0, unmarked, guidance, onProgress }: TrainingOptions = {}
): Promise<Training<Marker>> {
  const usable = inSettledOrder(
    others.filter((other) => canCombine(task, other)),
    seed,
    (other) => other.task.prompt + other.task.title
  ).slice(0, mostQuestions);
  if (usable.length === 0) {
    throw new InputError(
      `A combined marker needs another short-answer question with at least ${fewestTrainingMarks} marks that are not all the same.`
    );
  }

  onProgress?.(0, 'Studying the other questions');
  const count = clamp(examples.length, fewestLent, mostLent);
  const lent = new Map<unknown, Lesson[]>(
    task.criteria.map((criterion) => [
      criterion,
      usable
        .filter((other) => lends(other, task, criterion))
        .map((other) => lessonFrom(other, counterpartIn(other.task, task, criterion)!, count, seed))
    ])
  );
  const recipe: Recipe = {
    ...shortAnswerRecipe,
    async teach(kind, lesson) {
      const joined = { ...joinLessons(lesson, lent.get(lesson.scale)!), fits: {} };
      const { model, unseen } = await kindNamed(kind).fit(joined);
      return { model, unseen: unseen.slice(0, lesson.rows.length) };
    }
  };
  const options = { seed, unmarked, guidance, onProgress };
  const [training] = await trainByRecipe(task, examples, ['trees'], options, recipe);
  return training;
}
