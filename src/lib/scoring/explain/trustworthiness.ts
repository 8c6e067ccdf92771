import type { Kind, Row } from '../models/kind';
import { seededRandom, shuffled } from '../random';
import type { Numbers } from '../statistics';
import type { DescriptiveAccuracy, Trustworthiness } from './types';

/** How far a mark must move to count, on a 0-6 scale. */
export const thresholds = [0.1, 0.25];
const ignoredShare = 0.25;
const rowsAtOnce = 2048;

/** An amount on Kumar and Boulanger's 0-6 scale, in proportion on a scale of another width. */
export function inProportion(amount: number, range: number): number {
  return (amount * range) / 6;
}

export type Predict = (rows: Row[]) => Numbers;

/** What a kind does with a model once it is trained. */
export type Scorer<Model> = Pick<Kind<Model>, 'explainer' | 'isExact' | 'predict' | 'explain'>;

export interface IgnoringOptions {
  seed: number;
  trialCount?: number;
  /** What an ignored feature is set to. By default 0, which is its typical value. */
  ignoredValues?: Row;
}

/** Some features that were ignored, and how each row's output changed. */
export interface IgnoringTrial {
  ignored: number[];
  changes: Float64Array;
}

/** Of the marks in one trial: how many moved, were forecast to, and did as forecast. */
export interface Tally {
  moved: number;
  forecast: number;
  hits: number;
}

/** Ignores a random quarter of the features, many times. Any explainer can be judged on the result. */
export function runIgnoringTrials(
  predict: Predict,
  rows: Row[],
  { seed, trialCount = 500, ignoredValues }: IgnoringOptions
): IgnoringTrial[] {
  const random = seededRandom(seed);
  const features = [...rows[0].keys()];
  const before = predict(rows);
  const trialsAtOnce = Math.min(Math.ceil(rowsAtOnce / rows.length), trialCount);
  const altered = Array.from({ length: trialsAtOnce * rows.length }, () => rows[0].slice());
  const trials: IgnoringTrial[] = [];
  while (trials.length < trialCount) {
    const draws = Array.from({ length: Math.min(trialsAtOnce, trialCount - trials.length) }, () =>
      shuffled(features, random).slice(0, Math.ceil(features.length * ignoredShare))
    );
    const batch = altered.slice(0, draws.length * rows.length);
    for (const [at, row] of batch.entries()) {
      row.set(rows[at % rows.length]);
      for (const feature of draws[Math.floor(at / rows.length)]) {
        row[feature] = ignoredValues ? ignoredValues[feature] : 0;
      }
    }
    const after = predict(batch);
    for (const [draw, ignored] of draws.entries()) {
      const changes = Float64Array.from(
        before,
        (was, row) => after[draw * rows.length + row] - was
      );
      trials.push({ ignored, changes });
    }
  }
  return trials;
}

/**
 * An explanation forecasts that ignoring features takes their contributions away. A forecast in the
 * wrong direction counts against both precision and recall. Gives the tallies for each threshold.
 */
export function tallyTrials(
  trials: IgnoringTrial[],
  contributions: Numbers[],
  range: number
): Tally[][] {
  const forecasts = trials.map(({ ignored }) =>
    contributions.map((row) => ignored.reduce((total, feature) => total - row[feature], 0))
  );
  return thresholds.map((threshold) => {
    const least = inProportion(threshold, range);
    return trials.map(({ changes }, trial) => {
      const tally = { moved: 0, forecast: 0, hits: 0 };
      for (const [row, forecast] of forecasts[trial].entries()) {
        const [hasMoved, isForecast] = [Math.abs(changes[row]) > least, Math.abs(forecast) > least];
        tally.moved += Number(hasMoved);
        tally.forecast += Number(isForecast);
        tally.hits += Number(hasMoved && isForecast && forecast * changes[row] > 0);
      }
      return tally;
    });
  });
}

/** Undefined when nothing moved and nothing was forecast to. Forecasting nothing earns nothing. */
export function accuracyOf(tally: Tally): Omit<DescriptiveAccuracy, 'threshold'> | undefined {
  const { moved, forecast, hits } = tally;
  if (moved + forecast === 0) return undefined;
  return {
    precision: hits && hits / forecast,
    recall: hits && hits / moved,
    f1: (2 * hits) / (moved + forecast)
  };
}

/** Accuracy over all trials together, at each threshold that some mark crossed. */
export function pooledAccuracy(tallies: Tally[][]): DescriptiveAccuracy[] {
  return thresholds.flatMap((threshold, at) => {
    const total = (key: keyof Tally) => tallies[at].reduce((sum, tally) => sum + tally[key], 0);
    const pooled = { moved: total('moved'), forecast: total('forecast'), hits: total('hits') };
    return pooled.moved > 0 ? [{ threshold, ...accuracyOf(pooled)! }] : [];
  });
}

export interface TrustOptions extends IgnoringOptions {
  /** The width of the scale, in the model's units. */
  range: number;
  /** A random sample of this many rows is used where there are more. */
  mostRows?: number;
}

export function measureTrustworthiness<Model>(
  kind: Scorer<Model>,
  model: Model,
  rows: Row[],
  options: TrustOptions
): Trustworthiness {
  if (kind.isExact) return { status: 'exact' };
  const sample = shuffled(rows, seededRandom(options.seed)).slice(0, options.mostRows ?? 30);
  const trials = runIgnoringTrials((altered) => kind.predict(model, altered), sample, options);
  const contributions = sample.map((row) => kind.explain(model, row).contributions);
  const accuracy = pooledAccuracy(tallyTrials(trials, contributions, options.range));
  if (accuracy.length === 0) return { status: 'never-moves' };
  return { status: 'measured', explainer: kind.explainer, responses: sample.length, accuracy };
}
