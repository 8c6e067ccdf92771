import { describe, expect, it } from 'vitest';
import { compareEntrants } from '../../../src/lib/scoring/explain/comparison';
import { pickInterviews } from '../../../src/lib/scoring/explain/interview';
import { tTest } from '../../../src/lib/scoring/explain/t-test';
import {
  measureTrustworthiness,
  runIgnoringTrials,
  tallyTrials,
  type Scorer
} from '../../../src/lib/scoring/explain/trustworthiness';
import { sum } from '../../../src/lib/scoring/statistics';
import { randomRows } from './shapley';

/** A model that sums its features by a weight, and explains itself as if by another. */
const summing: Scorer<{ real: number; claimed: number }> = {
  explainer: 'claim',
  isExact: false,
  predict: ({ real }, rows) => Float64Array.from(rows, (row) => real * sum(row)),
  explain: ({ claimed }, row) => ({
    base: 0,
    contributions: Float64Array.from(row, (value) => claimed * value),
    residual: 0
  })
};
const rows = randomRows(12, 20, 1);
const measure = (real: number, claimed: number, range = 6) =>
  measureTrustworthiness(summing, { real, claimed }, rows, { range, seed: 1 });

describe('trustworthiness', () => {
  it('is perfect for a true explanation', () => {
    const perfect = { precision: 1, recall: 1, f1: 1 };
    expect(measure(0.1, 0.1)).toEqual({
      status: 'measured',
      explainer: 'claim',
      responses: 12,
      accuracy: [
        { threshold: 0.1, ...perfect },
        { threshold: 0.25, ...perfect }
      ]
    });
  });

  it('counts a forecast of the right size in the wrong direction as a miss', () => {
    expect(measure(0.1, -0.1)).toMatchObject({ accuracy: [{ f1: 0 }, { f1: 0 }] });
  });

  it('loses recall for understating, and precision for overstating', () => {
    const trials = [{ ignored: [0], changes: Float64Array.of(-0.3, -0.3, -0.05, 0.2) }];
    const [[fine], [coarse]] = tallyTrials(trials, [[0.3], [0.2], [0.2], [0]], 6);
    expect(fine).toEqual({ moved: 3, forecast: 3, hits: 2 });
    expect(coarse).toEqual({ moved: 2, forecast: 1, hits: 1 });
  });

  it('applies its thresholds in proportion to the scale', () => {
    expect(measure(0.4, 0.2, 24)).toEqual(measure(0.1, 0.05, 6));
    expect(measure(0.1, 0.05, 24)).not.toEqual(measure(0.1, 0.05, 6));
  });

  it('gives no figure to a marker that never moves, or that is exact by construction', () => {
    expect(measure(0, 0.1)).toEqual({ status: 'never-moves' });
    const exact = { ...summing, isExact: true };
    const found = measureTrustworthiness(exact, { real: 1, claimed: 1 }, rows, {
      range: 6,
      seed: 1
    });
    expect(found).toEqual({ status: 'exact' });
  });

  it('ignores a different quarter of the features 500 times, setting them as asked', () => {
    const ignoredValues = new Float32Array(20).fill(-1);
    const ones = Array.from({ length: 9 }, () => new Float32Array(20).fill(1));
    const trials = runIgnoringTrials((all) => all.map(sum), ones, { seed: 1, ignoredValues });
    expect(trials).toHaveLength(500);
    expect(new Set(trials.map(({ ignored }) => ignored.join())).size).toBeGreaterThan(490);
    expect(new Set(trials.flatMap(({ changes }) => [...changes]))).toEqual(new Set([-10]));
  });
});

describe('comparing explainers', () => {
  it("gives SciPy's p-value for Welch's test", () => {
    expect(tTest([1, 2, 3, 4, 5], [2, 4, 6, 8, 10, 12])).toBeCloseTo(0.049284338, 7);
    expect(tTest([1, 1], [1, 1])).toBeUndefined();
  });

  it('tells a worse explainer from a better, and not from its twin', () => {
    const trials = runIgnoringTrials((all) => all.map((row) => sum(row) / 10), rows, { seed: 1 });
    const entrant = (name: string, weight: number) => ({
      name,
      tallies: tallyTrials(
        trials,
        rows.map((row) => row.map((value) => value * weight)),
        6
      )
    });
    const [{ standings, differences }] = compareEntrants([
      entrant('close', 0.09),
      entrant('twin', 0.09),
      entrant('timid', 0.04)
    ]);
    expect(standings[0].f1.mean).toBeGreaterThan(standings[2].f1.mean + 0.2);
    expect(differences[0].f1).toBeCloseTo(1, 9);
    expect(differences[1].f1).toBeLessThan(1e-6);
  });
});

describe('interview essays', () => {
  it('prefer a response that shows something new to a stronger one that repeats', () => {
    const picks = pickInterviews(
      [
        [4, 4, 0],
        [5, 0, 0],
        [0, 0, 1],
        [0, 5, 0],
        [0, 0, 0]
      ],
      6
    );
    expect(picks.map(({ row }) => row)).toEqual([0, 2, 1, 3]);
    expect(picks[0].coverage).toBeCloseTo(6 / 7, 10);
    expect(picks[1].coverage).toBe(1);
  });

  it('take a fifth only if it adds something, and none when there is no reasoning', () => {
    const apart = Array.from({ length: 8 }, (_, at) => new Float64Array(8).with(at, 1));
    expect(pickInterviews(apart, 6)).toHaveLength(5);
    expect(pickInterviews([[0], [0]], 6)).toEqual([]);
  });
});
