import type { Criterion, Scores } from './task';

export interface Scale {
  min: number;
  max: number;
  step: number;
}

/** Removes the dust of binary fractions, so that three steps of 0.1 are 0.3. */
function tidy(value: number): number {
  return Math.round(value * 1e9) / 1e9 + 0;
}

export function levelCount({ min, max, step }: Scale): number {
  return Math.round((max - min) / step) + 1;
}

/** Every score that can be given, lowest first. */
export function levelsOf(scale: Scale): number[] {
  return Array.from({ length: levelCount(scale) }, (_, at) => tidy(scale.min + at * scale.step));
}

/** The position in `levelsOf` of the level nearest to a value. */
export function levelIndex(scale: Scale, value: number): number {
  const position = Math.round(tidy((value - scale.min) / scale.step));
  return Math.min(Math.max(position, 0), levelCount(scale) - 1);
}

export function nearestLevel(scale: Scale, value: number): number {
  return tidy(scale.min + levelIndex(scale, value) * scale.step);
}

export function isOnScale(scale: Scale, score: number): boolean {
  return Math.abs(nearestLevel(scale, score) - score) < 1e-6;
}

/** The weighted sum of the criteria that have a score. */
export function totalOf(criteria: Criterion[], scores: Scores): number {
  return tidy(criteria.reduce((sum, { key, weight }) => sum + weight * (scores[key] ?? 0), 0));
}

export function highestTotal(criteria: Criterion[]): number {
  return totalOf(criteria, Object.fromEntries(criteria.map(({ key, max }) => [key, max])));
}
