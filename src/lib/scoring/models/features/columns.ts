import type { Direction, Guidance } from '../../indices/types';
import { clamp, mean, standardDeviation, variance } from '../../statistics';
import { gramOf } from '../additive/matrix';
import type { Column } from '../marker';
import type { Feature, FittedSource } from './source';

/** Values further than this many standard deviations from the mean count as that far. */
const reach = 4;
/** Correlations are steady long before this many texts. */
const mostTextsCompared = 400;

function scale(
  value: number,
  power: number,
  centre: number,
  spread: number,
  low: number,
  high: number
): number {
  return Number.isNaN(value) ? 0 : (raise(clamp(value, low, high), power) - centre) / spread;
}

/** Overwrites some values of one column with their scaled values. */
function scaleAll(
  { power, typical, spread, low, high }: Column,
  values: Float64Array
): Float64Array {
  const centre = raise(typical, power);
  for (let at = 0; at < values.length; at++) {
    values[at] = scale(values[at], power, centre, spread, low, high);
  }
  return values;
}

/** Scales a value for each column into a row. One flat table is far quicker to read than the columns. */
export function rowScalerOf(columns: Column[]): (values: Float64Array) => Float32Array {
  const table = new Float64Array(5 * columns.length);
  columns.forEach(({ power, typical, spread, low, high }, at) =>
    table.set([power, raise(typical, power), spread, low, high], 5 * at)
  );
  return (values) => {
    const row = new Float32Array(values.length);
    for (let place = 0, at = 0; place < row.length; place++, at += 5) {
      row[place] = scale(
        values[place],
        table[at],
        table[at + 1],
        table[at + 2],
        table[at + 3],
        table[at + 4]
      );
    }
    return row;
  };
}

/** A value in a feature's own units, as it stands in a row. */
export function scaleValue({ power, typical, spread, low, high }: Column, value: number): number {
  return scale(value, power, raise(typical, power), spread, low, high);
}

/** The same as `**`, which is slow enough to matter over every feature of every text. */
function raise(value: number, power: number): number {
  if (power === 1) return value;
  return power === 0.5 ? Math.sqrt(value) : value ** power;
}

export function directionOf(
  { name, rule }: Pick<Feature, 'name' | 'rule'>,
  guidance: Guidance
): Direction | null {
  const wish = guidance[name] ?? rule;
  return wish === 'helps' || wish === 'hurts' ? wish : null;
}

/** Learns a feature's scaling from its values. Undefined when they never vary. */
export function learnColumn(
  feature: Feature,
  source: string,
  position: number,
  values: Float64Array
): Column | undefined {
  const power = rangeOf(values)[0] < 0 ? 1 : (feature.power ?? 1);
  const raised = new Float64Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) {
    if (Number.isFinite(values[at])) raised[count++] = raise(values[at], power);
  }
  const known = raised.subarray(0, count);
  const [centre, deviation] = [mean(known), standardDeviation(known)];
  if (!(deviation > 1e-6 * Math.abs(centre) && deviation > 0)) return undefined;

  const least = Math.max(centre - reach * deviation, power === 1 ? -Infinity : 0);
  const most = centre + reach * deviation;
  for (let at = 0; at < count; at++) known[at] = clamp(known[at], least, most);
  const [typical, low, high] = [mean(known), least, most].map((value) => value ** (1 / power));
  const spread = standardDeviation(known);
  return { ...feature, source, position, power, typical, spread, low, high };
}

export interface Candidate {
  column: Column;
  /** The scaled value for each text. */
  scaled: Float64Array;
}

/** A source's features that vary and that the teacher has not ruled out. */
export function candidatesOf(
  source: string,
  { features, rows }: FittedSource<unknown>,
  guidance: Guidance
): Candidate[] {
  return features.flatMap((feature, position) => {
    if (guidance[feature.name] === 'ignore') return [];
    const values = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) values[at] = rows[at][position];
    const column = learnColumn(feature, source, position, values);
    return column ? [{ column, scaled: scaleAll(column, values) }] : [];
  });
}

export interface Filter {
  /** The least variance that a feature may have once its range is scaled to run from 0 to 1. */
  leastVariance: number;
  /** Of two features that correlate more than this, one is dropped. */
  mostCorrelation: number;
}

/**
 * Kumar and Boulanger's filter, which needs no marks. It spares a feature that the teacher or the
 * recipe names. Of a correlated pair it keeps the one with a direction to obey, so that a free twin
 * cannot undo the guidance, or else the earlier.
 */
export function filterCandidates(
  candidates: Candidate[],
  { leastVariance, mostCorrelation }: Filter,
  guidance: Guidance
): Candidate[] {
  const rank = ({ column }: Candidate): number => {
    if (column.slope || column.name in guidance) return 0;
    if (directionOf(column, guidance)) return 1;
    return column.prior ? 2 : 3;
  };
  const varied = candidates
    .filter((one) => rank(one) === 0 || !(varianceOverRange(one.scaled) < leastVariance))
    .sort((first, second) => rank(first) - rank(second));
  const correlations = gramOf(varied.map(({ scaled }) => shapeOf(scaled)));
  const kept = new Set<Candidate>();
  varied.forEach((candidate, at) => {
    const hasTwin = correlations[at].some(
      (correlation, other) => Math.abs(correlation) > mostCorrelation && kept.has(varied[other])
    );
    if (rank(candidate) === 0 || !hasTwin) kept.add(candidate);
  });
  return candidates.filter((candidate) => kept.has(candidate));
}

function rangeOf(values: Float64Array): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) {
    if (values[at] < least) least = values[at];
    if (values[at] > most) most = values[at];
  }
  return [least, most];
}

function varianceOverRange(values: Float64Array): number {
  const [least, most] = rangeOf(values);
  return variance(values) / (most - least) ** 2;
}

/** An even sample of the values, centred and of length 1, so that a dot product is a correlation. */
function shapeOf(values: Float64Array): Float64Array {
  const stride = Math.ceil(values.length / mostTextsCompared);
  const sample = new Float64Array(Math.ceil(values.length / stride)).map(
    (_, at) => values[at * stride]
  );
  const centre = mean(sample);
  const length = standardDeviation(sample) * Math.sqrt(sample.length) || 1;
  return sample.map((value) => (value - centre) / length);
}
