import type { Direction, Guidance } from '../../indices/types';
import { clamp, dot, mean, standardDeviation } from '../../statistics';
import type { Column } from '../marker';
import type { Feature, FittedSource } from './source';

/** Values further than this many standard deviations from the mean count as that far. */
const reach = 3;
/** Correlations are steady long before this many texts. */
const mostTextsCompared = 400;

/** A value in a feature's own units, as it stands in a row. */
export function scaleValue({ typical, spread, low, high }: Column, value: number): number {
  return Number.isNaN(value) ? 0 : (clamp(value, low, high) - typical) / spread;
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
  values: ArrayLike<number>
): Column | undefined {
  const known = Float64Array.from(values).filter(Number.isFinite);
  const [centre, deviation] = [mean(known), standardDeviation(known)];
  if (!(deviation > 1e-6 * Math.abs(centre) && deviation > 0)) return undefined;

  let [low, high] = [centre, centre];
  for (const value of known) {
    low = Math.min(low, Math.max(value, centre - reach * deviation));
    high = Math.max(high, Math.min(value, centre + reach * deviation));
  }
  const held = known.map((value) => clamp(value, low, high));
  const [typical, spread] = [mean(held), standardDeviation(held)];
  return { ...feature, source, position, typical, spread, low, high };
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
    const values = new Float64Array(rows.length).map((_, at) => rows[at][position]);
    const column = learnColumn(feature, source, position, values);
    return column ? [{ column, scaled: values.map((value) => scaleValue(column, value)) }] : [];
  });
}

export interface Filter {
  /** The least variance that a feature may have once its range is scaled to run from 0 to 1. */
  leastVariance: number;
  /** Of two features that correlate more than this, one is dropped. */
  mostCorrelation: number;
}

/**
 * Kumar and Boulanger's filter, which needs no marks. Of a correlated pair it keeps the one with a
 * direction to obey, so that a free twin cannot undo the guidance, or else the earlier.
 */
export function filterCandidates(
  candidates: Candidate[],
  { leastVariance, mostCorrelation }: Filter,
  guidance: Guidance
): Candidate[] {
  const rank = ({ column }: Candidate): number => {
    if (directionOf(column, guidance)) return column.name in guidance ? 0 : 1;
    return column.prior ? 2 : 3;
  };
  const kept = new Map<Candidate, Float64Array>();
  const shapes: Float64Array[] = [];
  for (const candidate of candidates.toSorted((first, second) => rank(first) - rank(second))) {
    const { spread, low, high } = candidate.column;
    if ((spread / (high - low)) ** 2 < leastVariance) continue;
    const shape = shapeOf(candidate.scaled);
    if (shapes.some((other) => Math.abs(dot(shape, other)) > mostCorrelation)) continue;
    kept.set(candidate, shape);
    shapes.push(shape);
  }
  return candidates.filter((candidate) => kept.has(candidate));
}

/** An even sample of the values, centred and of length 1, so that a dot product is a correlation. */
function shapeOf(values: Float64Array): Float64Array {
  const stride = Math.ceil(values.length / mostTextsCompared);
  const sample = values.filter((_, at) => at % stride === 0);
  const centre = mean(sample);
  const length = standardDeviation(sample) * Math.sqrt(sample.length) || 1;
  return sample.map((value) => (value - centre) / length);
}
