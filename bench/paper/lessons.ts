import { quadraticWeightedKappa } from '../../src/lib/scoring/agreement/kappa';
import { calibrate } from '../../src/lib/scoring/models/calibration';
import type { Fit, Lesson, Row } from '../../src/lib/scoring/models/kind';
import { prepareCourses } from '../../src/lib/scoring/models/lessons';
import type { Calibration, Column, Marker } from '../../src/lib/scoring/models/marker';
import { gatherPool } from '../../src/lib/scoring/models/pool';
import { measureText, readMeasures } from '../../src/lib/scoring/models/reading';
import { recipeFor } from '../../src/lib/scoring/models/recipes/recipe';
import { mean, type Numbers } from '../../src/lib/scoring/statistics';
import type { Task } from '../../src/lib/scoring/task';
import type { Split } from '../corpora';

/** One criterion's lesson as training gives it to a kind, with rows that it must not learn from. */
export interface Exam {
  lesson: Lesson;
  columns: Column[];
  ids: string[];
  rows: Row[];
  marks: number[];
}

export interface Result {
  kappa: number;
  /** The shares of scores that are exact, within one and within two. */
  within: number[];
}

/** By criterion key. Features, scaling and phrases are learned from the training rows alone. */
export function setExams(task: Task, { train, test }: Split): Record<string, Exam> {
  const pool = gatherPool(
    { task, recipe: recipeFor(task), guidance: {}, seed: 0, examples: train },
    []
  );
  const measures = test.map(({ analysis }) =>
    measureText({ task, sources: pool.sources } as Marker, analysis)
  );
  const courses = prepareCourses(pool, task.criteria, [...train.keys()], true);
  return Object.fromEntries(
    task.criteria.map(({ key }, at) => {
      const { lesson, reader } = courses[at];
      const rows = measures.map((measured) => readMeasures(task, reader, measured).row);
      const marks = test.map(({ scores }) => scores[key]);
      return [key, { lesson, columns: reader.columns, ids: test.map(({ id }) => id), rows, marks }];
    })
  );
}

export function calibrationOf({ lesson }: Exam, { unseen }: Fit<unknown>): Calibration {
  return calibrate(lesson.scale, unseen, lesson.marks);
}

export function scoresOf({ lesson }: Exam, calibration: Calibration, outputs: Numbers): number[] {
  const { shift, stretch, cutPoints } = calibration;
  return Array.from(outputs, (output) => {
    const level = cutPoints.filter((cut) => shift + stretch * output >= cut).length;
    return lesson.scale.min + level * lesson.scale.step;
  });
}

export function resultOf(marks: number[], scores: number[]): Result {
  const within = [0, 1, 2].map((gap) =>
    mean(marks.map((mark, at) => Number(Math.abs(mark - scores[at]) <= gap)))
  );
  return { kappa: quadraticWeightedKappa(marks, scores) ?? 0, within };
}
