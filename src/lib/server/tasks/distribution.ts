/** How a class's finished marks are spread. Unfinished ones may still be blind, so they stay out. */
import { gradeOf, scaledTotal } from '#lib/grades.ts';
import { totalScale } from '#lib/scoring/agreement/total.ts';
import { highestTotal, levelsOf, type Scale } from '#lib/scoring/scale.ts';
import { mean, quantile } from '#lib/scoring/statistics.ts';
import { and, eq, isNull, notInArray } from 'drizzle-orm';
import { blindTo } from '../appeals/blindness';
import { db } from '../db';
import type { User } from '../db/schema/accounts';
import { standings, type Standing } from '../db/schema/marking';
import type { Rubric } from '../db/schema/tasks';

const mostBars = 25;

/** Counts the marks from `from` up to, but not including, `below`. */
export interface Bar {
  label: string;
  from: number;
  below: number;
  byPerson: number;
  byMarker: number;
}

export type FinishedMark = Standing & { total: number };

export function finishedMarks(assignmentId: number, viewer: User): FinishedMark[] {
  const isShown = and(isNull(standings.need), notInArray(standings.responseId, blindTo(viewer)));
  return db
    .select()
    .from(standings)
    .where(and(eq(standings.assignmentId, assignmentId), isShown))
    .all() as FinishedMark[];
}

/** A bar for each level, or for each run of levels on a long scale. */
export function barsOf(scale: Scale, marks: { value: number; isMarkers: boolean }[]): Bar[] {
  const run = Math.ceil(((scale.max - scale.min) / scale.step + 1) / mostBars - 1e-9);
  const width = run * scale.step;
  const count = Math.floor((scale.max - scale.min) / width + 1e-9) + 1;
  const edges = levelsOf({ min: scale.min, max: scale.min + count * width, step: width });
  return edges.slice(0, -1).map((from, at) => {
    const below = edges[at + 1];
    const last = Math.min(Number((below - scale.step).toFixed(6)), scale.max);
    const inside = marks.filter(({ value }) => (at === 0 || value >= from) && value < below);
    const byMarker = inside.filter(({ isMarkers }) => isMarkers).length;
    const label = last > from ? `${from}–${last}` : String(from);
    return { label, from, below, byMarker, byPerson: inside.length - byMarker };
  });
}

export interface Distribution {
  marks: number;
  outOf: number;
  lowest: number;
  median: number;
  highest: number;
  bars: Bar[];
  grades: { grade: string; count: number }[];
}

export function distributionOf(rubric: Rubric, marks: FinishedMark[]): Distribution | undefined {
  if (marks.length === 0) return undefined;
  const { criteria, boundaries } = rubric;
  const totals = marks.map((mark) => ({
    value: scaledTotal(rubric, mark),
    isMarkers: mark.hasMarkerScore
  }));
  const sorted = totals.map(({ value }) => value).sort((one, other) => one - other);
  const scale = { ...totalScale(criteria), max: highestTotal(criteria) };
  const earned = marks.map((mark) => gradeOf(rubric, mark));
  const grades = [...boundaries.map(({ grade }) => grade), undefined]
    .map((grade) => ({
      grade: grade ?? 'No grade',
      count: earned.filter((one) => one === grade).length
    }))
    .filter(({ count }, at) => count > 0 || at < boundaries.length);
  return {
    marks: marks.length,
    outOf: scale.max,
    lowest: sorted[0],
    median: quantile(sorted, 0.5),
    highest: sorted.at(-1)!,
    bars: barsOf(scale, totals),
    grades: boundaries.length > 0 ? grades : []
  };
}

export interface CriterionSpread {
  key: string;
  name: string;
  max: number;
  mean: number;
  /** How far the mean lies from the lowest score to the highest, from 0 to 1. */
  share: number;
  bars: Bar[];
}

/** Weakest first. */
export function spreadByCriterion({ criteria }: Rubric, marks: FinishedMark[]): CriterionSpread[] {
  return criteria
    .flatMap((criterion) => {
      const { key, name, min, max } = criterion;
      const scores = marks
        .filter(({ scores }) => key in scores)
        .map(({ scores, multiple }) => ({
          value: scores[key].score / multiple,
          isMarkers: scores[key].by === 'marker'
        }));
      if (scores.length === 0) return [];
      const average = mean(scores.map(({ value }) => value));
      return {
        key,
        name,
        max,
        mean: average,
        share: (average - min) / (max - min),
        bars: barsOf(criterion, scores)
      };
    })
    .sort((one, other) => one.share - other.share);
}
