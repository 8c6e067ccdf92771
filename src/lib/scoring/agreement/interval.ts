import jStat from 'jstat';
import { clamp, variance } from '../statistics';
import { highestRate, lowestRate } from './binomial';
import { fewestForFigure, intervalConfidence, type Figure } from './figure';

const oneSided = (1 + intervalConfidence) / 2;

/** A scale on which a statistic is nearer to normal, and the way back from it. */
export interface Transform {
  forward: (value: number) => number;
  back: (value: number) => number;
}

const unchanged: Transform = { forward: (value) => value, back: (value) => value };
export const fisher: Transform = {
  forward: (value) => Math.atanh(clamp(value, -0.9999, 0.9999)),
  back: Math.tanh
};
export const logarithmic: Transform = { forward: Math.log, back: Math.exp };
export const squareRoot: Transform = {
  forward: Math.sqrt,
  back: (value) => Math.max(value, 0) ** 2
};

/** A statistic written as a function of means, so that leaving a row out costs no second pass. */
export interface Estimator<Row> {
  terms: (row: Row) => number[];
  /** Not finite where the statistic is undefined. */
  statistic: (means: number[], n: number) => number;
  transform?: Transform;
}

export function criticalValue(n: number): number {
  return jStat.studentt.inv(oneSided, n - 1);
}

function meansOf(terms: number[][]): number[] {
  const totals = new Float64Array(terms[0].length);
  for (const row of terms) for (let at = 0; at < totals.length; at++) totals[at] += row[at];
  return Array.from(totals, (total) => total / terms.length);
}

function jackknife<Row>(terms: number[][], means: number[], estimator: Estimator<Row>): number[] {
  const { statistic, transform = unchanged } = estimator;
  const n = terms.length;
  const centre = transform.forward(statistic(means, n));
  const rest = [...means];
  const without = new Float64Array(n);
  for (let left = 0; left < n; left++) {
    const row = terms[left];
    for (let at = 0; at < rest.length; at++) rest[at] = (n * means[at] - row[at]) / (n - 1);
    without[left] = transform.forward(statistic(rest, n - 1));
  }
  const reach = criticalValue(n) * Math.sqrt((n - 1) * variance(without));
  return [transform.back(centre - reach), transform.back(centre + reach)];
}

/**
 * A statistic with a jackknife interval, in time linear in the rows.
 *
 * A small sample often lacks the rare disagreements that there really are, and then looks surer than
 * it is: perfect agreement would have no width at all. So the interval also takes in the one found
 * with a few `imagined` rows of disagreement. They never move the value.
 */
export function estimate<Row>(rows: Row[], estimator: Estimator<Row>, imagined: Row[]): Figure {
  const n = rows.length;
  if (n < fewestForFigure) return { status: 'too-few', n };
  const terms = rows.map(estimator.terms);
  const means = meansOf(terms);
  const value = estimator.statistic(means, n) + 0;
  const widened = terms.concat(imagined.map(estimator.terms));
  const ends = [
    ...jackknife(terms, means, estimator),
    ...jackknife(widened, meansOf(widened), estimator)
  ].filter(Number.isFinite);
  if (!Number.isFinite(value) || ends.length < 2) return { status: 'cannot-compute', n };
  const [low, high] = [Math.min(value, ...ends), Math.max(value, ...ends)];
  return { status: 'measured', n, value, low, high };
}

/** A count as a share, with its exact binomial interval. */
export type Share = Figure & { count: number };

export function shareOf(count: number, n: number): Share {
  if (n < fewestForFigure) return { status: 'too-few', n, count };
  const [low, high] = [lowestRate(count, n, oneSided), highestRate(count, n, oneSided)];
  return { status: 'measured', n, count, value: count / n, low, high };
}
