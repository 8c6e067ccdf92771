import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { treeInteractions, treeShap } from '../../../src/lib/scoring/explain/tree-shap';
import { forestsOf, growEnsemble, votesOf } from '../../../src/lib/scoring/models/trees/ensemble';
import { leaf, packForest, type Forest } from '../../../src/lib/scoring/models/trees/forest';
import { trees } from '../../../src/lib/scoring/models/trees/kind';
import { correlation, mean, sum } from '../../../src/lib/scoring/statistics';
import { bruteForceShapley, largestGap, lessonOf, randomRows } from '../explain/shapley';

const curved = (row: Float32Array) => 3 + row[0] + row[1] * row[2] + Math.sin(2 * row[3]);

/** The expected output when only a coalition's inputs are known. */
function worthOf(forest: Forest, row: Float32Array, coalition: number) {
  const { feature, threshold, left, value, cover } = forest;
  const from = (node: number): number => {
    if (feature[node] < 0) return value[node];
    const [low, high] = [left[node], left[node] + 1];
    if (coalition & (1 << feature[node]))
      return from(row[feature[node]] <= threshold[node] ? low : high);
    return (cover[low] * from(low) + cover[high] * from(high)) / cover[node];
  };
  return sum(Array.from(forest.starts.slice(0, -1), from));
}

describe('trees', () => {
  it('learn a curved rule, each member by itself', () => {
    const { model } = growEnsemble(lessonOf(randomRows(500, 5, 1), curved));
    const fresh = randomRows(200, 5, 2);
    for (const member of [0, 1, 2]) {
      const votes = fresh.map((row) => votesOf(model, row)[member]);
      expect(correlation(votes, fresh.map(curved))).toBeGreaterThan(0.65);
    }
  });

  it('find the few phrases that matter among many rare ones', () => {
    const phrases = (seed: number) =>
      randomRows(400, 200, seed).map((row) => row.map((value) => Number(value > 1.3)));
    const mark = (row: Float32Array) => Math.max(row[7], row[90]) + row[150];
    const { model } = growEnsemble(lessonOf(phrases(1), mark));
    const fresh = phrases(2);
    expect(correlation(trees.predict(model, fresh), fresh.map(mark))).toBeGreaterThan(0.95);
  });

  it('do not leak a mark into its unseen output', () => {
    const noise = randomRows(300, 1, 9).map(([value]) => value);
    const lesson = { ...lessonOf(randomRows(300, 8, 1), curved), marks: Float64Array.from(noise) };
    const { model, unseen } = growEnsemble(lesson);
    expect(correlation(trees.predict(model, lesson.rows), noise)).toBeGreaterThan(0.6);
    expect(Math.abs(correlation(unseen, noise)!)).toBeLessThan(0.15);
  });

  it('obey guidance that the marks contradict, for any row', () => {
    const contrary = (row: Float32Array) => curved(row) + Math.sin(3 * row[0]) - row[1];
    const { model } = growEnsemble(lessonOf(randomRows(300, 4, 3), contrary, ['hurts', 'helps']));
    const value = fc.float({ min: -4, max: 4, noNaN: true });
    const rows = fc.array(value, { minLength: 4, maxLength: 4 });
    const obeys = fc.property(rows, value, fc.constantFrom(0, 1), (row, other, feature) => {
      const pair = [row, row.with(feature, other)].map((values) => Float32Array.from(values));
      const [before, after] = trees.predict(model, pair);
      return (after - before) * (other - row[feature]) * (feature ? 1 : -1) >= 0;
    });
    fc.assert(obeys, { seed: 1, numRuns: 2000 });
  });

  it('are the same for the same seed', () => {
    const lesson = lessonOf(randomRows(40, 4, 1), curved);
    expect(growEnsemble(lesson)).toEqual(growEnsemble(lesson));
    expect(growEnsemble({ ...lesson, seed: 2 })).not.toEqual(growEnsemble(lesson));
  });

  it('give the one mark that two equal rows share', () => {
    const rows = [new Float32Array(3), new Float32Array(3)];
    const { model, unseen } = growEnsemble(lessonOf(rows, () => 4));
    expect(largestGap([...unseen, ...trees.predict(model, rows)], [4, 4, 4, 4])).toBeLessThan(1e-5);
  });

  it('are refused when a branch leads back to itself', () => {
    const { model } = growEnsemble(lessonOf(randomRows(40, 4, 1), curved));
    expect(trees.modelSchema.safeParse(model).success).toBe(true);
    model.randomForest.left[0] = 0;
    expect(trees.modelSchema.safeParse(model).success).toBe(false);
  });
});

describe('TreeSHAP', () => {
  const forests = forestsOf(growEnsemble(lessonOf(randomRows(220, 5, 4), curved)).model);
  const worth = (row: Float32Array, coalition: number) =>
    mean(forests.map((forest) => worthOf(forest, row, coalition)));

  it('equals the Shapley values found by brute force', () => {
    for (const row of randomRows(4, 5, 5)) {
      const { base, contributions } = treeShap(forests, row);
      const expected = bruteForceShapley(5, (coalition) => worth(row, coalition));
      expect(largestGap(contributions, expected)).toBeLessThan(1e-10);
      expect(base).toBeCloseTo(worth(row, 0), 10);
    }
  });

  it('stays exact on a path of more inputs than one pass of points can integrate', () => {
    const width = 10;
    const chain = [leaf(0, 100)];
    for (let feature = 0; feature < width; feature++) {
      const last = chain.pop()!;
      chain.push({ ...last, feature, threshold: -1, left: chain.length + 1 });
      chain.push(leaf(feature % 3, last.cover / 2), leaf(20, last.cover / 2));
    }
    const forest = packForest([chain]);
    const row = new Float32Array(width).with(6, -2);
    const expected = bruteForceShapley(width, (coalition) => worthOf(forest, row, coalition));
    expect(largestGap(treeShap([forest], row).contributions, expected)).toBeLessThan(1e-10);
  });

  it('gives the pairwise interactions found by brute force', () => {
    const [row] = randomRows(1, 5, 6);
    const joint = bruteForceShapley(4, (rest) => worth(row, rest | 16) - worth(row, rest));
    const found = treeInteractions(forests, row, 4);
    expect(
      largestGap(
        joint.map((value) => value / 2),
        found
      )
    ).toBeLessThan(1e-10);
    expect(sum(found)).toBeCloseTo(treeShap(forests, row).contributions[4], 10);
    expect(treeInteractions(forests, row, 1)[4]).toBeCloseTo(found[1], 10);
  });
});
