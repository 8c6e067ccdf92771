import type { Criterion } from '../task';
import { calibrate, fewestToLearnFrom, leaveAsItIs, type CalibrationOptions } from './calibration';
import { prepareSecondLook } from './doubt';
import type { Fit, Lesson } from './kind';
import { kindNamed, learnerNames, slowKinds } from './kinds';
import { prepareCourses, type Course } from './lessons';
import type { CriterionMarker } from './marker';
import { analysesOf, marksOf, wordCounts, type Pool } from './pool';
import { readMeasures, type Reader } from './reading';
import { yardstickKinds, type MarkerKind } from './types';
import { commonest, length } from './yardsticks';

/** One criterion's marker, and the rows that it learned from. */
export interface Fitted {
  part: CriterionMarker;
  lesson: Lesson;
}

function isYardstick(kind: MarkerKind): boolean {
  return yardstickKinds.some((yardstick) => yardstick === kind);
}

function finish(
  kind: MarkerKind,
  { reader, lesson }: { reader: Reader; lesson: Lesson },
  { model, unseen }: Fit<unknown>,
  options: CalibrationOptions
): Fitted {
  const { scale, marks } = lesson;
  const calibration =
    kind === 'commonest'
      ? leaveAsItIs(scale, unseen, marks)
      : calibrate(scale, unseen, marks, options);
  const part = { ...reader, kind, model, calibration, doubtLimit: null, marks: marks.length };
  return { part, lesson };
}

async function fitYardstick(
  pool: Pool,
  kind: MarkerKind,
  criterion: Criterion,
  texts: number[]
): Promise<Fitted> {
  const columns = kind === 'length' ? pool.lengthColumns : [];
  const reader = { columns, learned: {}, weights: {} };
  const lesson = {
    names: columns.map(({ name }) => name),
    directions: columns.map(() => null),
    rows: texts.map((text) => readMeasures(pool.task, reader, pool.measures[text]).row),
    marks: marksOf(pool, criterion, texts),
    scale: criterion,
    seed: pool.seed
  };
  const fit = await (kind === 'length' ? length : commonest).fit(lesson);
  return finish(kind, { reader, lesson }, fit, { words: wordCounts(pool, texts) });
}

/** The kinds that learn from features and that these kinds are or are made of. */
function learnersFor(kinds: MarkerKind[]): MarkerKind[] {
  const isBlended = (name: MarkerKind): boolean =>
    kinds.includes('blend') && !slowKinds.includes(name) && kindNamed(name).obeysDirections;
  return learnerNames.filter((name) => kinds.includes(name) || isBlended(name));
}

async function fitCourse(
  pool: Pool,
  course: Course,
  kinds: MarkerKind[],
  texts: number[]
): Promise<Map<MarkerKind, Fitted>> {
  const { task, recipe } = pool;
  const curves = recipe.curvesFor?.(course.lesson) ?? course.lesson.curves;
  const lesson = { ...course.lesson, curves, fits: {} as Record<string, Fit<unknown>> };
  for (const name of learnersFor(kinds)) {
    lesson.fits[name] = await (recipe.teach?.(name, lesson) ?? kindNamed(name).fit(lesson));
  }
  const analyses = analysesOf(pool, texts);
  const addSecondLook = prepareSecondLook(task.kind, lesson.scale, analyses, lesson.marks);
  const options = { words: wordCounts(pool, texts), marksForMidpoints: recipe.marksForMidpoints };
  const fitted = new Map<MarkerKind, Fitted>();
  for (const kind of kinds) {
    const fit = lesson.fits[kind] ?? (await kindNamed(kind).fit(lesson));
    const finished = finish(kind, course, fit, options);
    finished.part.calibration = addSecondLook(finished.part.calibration, fit.unseen);
    fitted.set(kind, finished);
  }
  return fitted;
}

/** Criteria that were marked on the same texts, which can share the work of a fit. */
function groupCriteria(pool: Pool, texts: number[]): { criteria: Criterion[]; marked: number[] }[] {
  const groups = new Map<string, { criteria: Criterion[]; marked: number[] }>();
  for (const criterion of pool.task.criteria) {
    const marked = texts.filter((text) => criterion.key in pool.scores[text]);
    groups.getOrInsert(marked.join(), { criteria: [], marked }).criteria.push(criterion);
  }
  return [...groups.values()];
}

/**
 * Fits each kind to each criterion, reading the marks of the given texts and of no others. Gives the
 * fits of each criterion in the order of the kinds, as soon as they are ready.
 */
export async function* fitCriteria(
  pool: Pool,
  kinds: MarkerKind[],
  texts: number[]
): AsyncGenerator<{ criterion: Criterion; fits: Fitted[] }> {
  const candidates = kinds.filter((kind) => !isYardstick(kind));
  const wantsRows = candidates.some((kind) => kind !== 'additive');
  for (const { criteria, marked } of groupCriteria(pool, texts)) {
    const canLearn = marked.length >= fewestToLearnFrom;
    const courses =
      canLearn && candidates.length > 0 ? prepareCourses(pool, criteria, marked, wantsRows) : [];
    for (const [at, criterion] of criteria.entries()) {
      const learned = courses[at] && (await fitCourse(pool, courses[at], candidates, marked));
      const fits: Fitted[] = [];
      for (const kind of kinds) {
        const yardstick = canLearn ? kind : 'commonest';
        fits.push(learned?.get(kind) ?? (await fitYardstick(pool, yardstick, criterion, marked)));
      }
      yield { criterion, fits };
    }
  }
}
