import type { Scale } from '../scale';
import { mean } from '../statistics';
import type { EvidenceRow } from './types';

/** The reference score, then the score being judged. */
export type Pair = [number, number];

export function pairsIn(rows: Pick<EvidenceRow, 'person' | 'score'>[]): Pair[] {
  return rows.map(({ person, score }) => [person, score]);
}

/** Five terms, whose means the statistics below read from a given position. */
export function pairTerms([first, second]: Pair): number[] {
  return [first, second, first * first, second * second, first * second];
}

/** A variance from moments, in which what is left by rounding counts as none. */
function varianceOf(average: number, averageSquare: number): number {
  const variance = averageSquare - average * average;
  return variance > 1e-11 * averageSquare + 1e-14 ? variance : 0;
}

function readMoments(means: number[], from: number) {
  const first = varianceOf(means[from], means[from + 2]);
  const second = varianceOf(means[from + 1], means[from + 3]);
  const covariance = first * second > 0 ? means[from + 4] - means[from] * means[from + 1] : 0;
  return { first, second, covariance, shift: means[from + 1] - means[from] };
}

/** Not finite when both sides give one and the same score throughout. */
export function kappaFrom(means: number[], from = 0): number {
  const { first, second, covariance, shift } = readMoments(means, from);
  const byChance = first + second + shift * shift;
  return byChance > 1e-12 ? (2 * covariance) / byChance : NaN;
}

export function correlationFrom(means: number[], from = 0): number {
  const { first, second, covariance } = readMoments(means, from);
  return covariance / Math.sqrt(first * second);
}

/** The difference of means, in sample standard deviations of the reference. */
export function meanDifferenceFrom(means: number[], n: number): number {
  const { first, shift } = readMoments(means, 0);
  return shift / Math.sqrt((first * n) / (n - 1));
}

export function spreadRatioFrom(means: number[]): number {
  const { first, second } = readMoments(means, 0);
  return Math.sqrt(second / first);
}

/** Two disagreements, one each way, a little larger than usual and in the middle of the marks. */
export function imagineDisagreements(scale: Scale, pairs: Pair[]): Pair[] {
  const middle = mean(pairs.map(([first]) => first));
  const usual = Math.sqrt(mean(pairs.map(([first, second]) => (second - first) ** 2)));
  const half = Math.max(scale.step, usual) / 2;
  return [
    [middle - half, middle + half],
    [middle + half, middle - half]
  ];
}
