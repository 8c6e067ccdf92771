import { mean, standardDeviation } from '../statistics';
import { tTest } from './t-test';
import { accuracyOf, pooledAccuracy, thresholds, type Tally } from './trustworthiness';

type Measure = 'precision' | 'recall' | 'f1';
type ByMeasure<Value> = Record<Measure, Value>;

/** An explainer, or a depth of network, with its tallies for each threshold. */
export interface Entrant {
  name: string;
  tallies: Tally[][];
}

export interface Standing extends ByMeasure<{ mean: number; deviation: number }> {
  name: string;
  /** The trials in which some mark moved or was forecast to. Means are over these. */
  trials: number;
  /** F1 over all trials together, as a scorecard gives it. */
  pooledF1: number;
}

/** The p-values of t-tests between two entrants. Null where neither varies. */
export interface Difference extends ByMeasure<number | null> {
  first: string;
  second: string;
}

export interface Comparison {
  threshold: number;
  /** An entrant whose marks never crossed the threshold is left out. */
  standings: Standing[];
  differences: Difference[];
}

function byMeasure<Value>(find: (measure: Measure) => Value): ByMeasure<Value> {
  return { precision: find('precision'), recall: find('recall'), f1: find('f1') };
}

/** Kumar and Boulanger's Tables 5 and 6: each entrant's accuracy by trial, and tests of every pair. */
export function compareEntrants(entrants: Entrant[]): Comparison[] {
  return thresholds.map((threshold, at) => {
    const samples = entrants.flatMap(({ name, tallies }) => {
      const pooled = pooledAccuracy(tallies).find((found) => found.threshold === threshold);
      if (!pooled) return [];
      const trials = tallies[at].flatMap((tally) => accuracyOf(tally) ?? []);
      const values = byMeasure((measure) => trials.map((trial) => trial[measure]));
      return [{ name, trials: trials.length, pooledF1: pooled.f1, values }];
    });
    const standings = samples.map(({ values, ...standing }) => ({
      ...standing,
      ...byMeasure((measure) => ({
        mean: mean(values[measure]),
        deviation: standardDeviation(values[measure])
      }))
    }));
    const differences = samples.flatMap((first, position) =>
      samples.slice(position + 1).map((second) => ({
        first: first.name,
        second: second.name,
        ...byMeasure((measure) => tTest(first.values[measure], second.values[measure]) ?? null)
      }))
    );
    return { threshold, standings, differences };
  });
}
