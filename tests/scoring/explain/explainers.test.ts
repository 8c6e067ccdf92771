import { describe, expect, it } from 'vitest';
import { fullBackground, kMeansBackground } from '../../../src/lib/scoring/explain/background';
import { deepShap } from '../../../src/lib/scoring/explain/deep-shap';
import { gradientShap } from '../../../src/lib/scoring/explain/gradient-shap';
import { gameOf, kernelShap } from '../../../src/lib/scoring/explain/kernel-shap';
import { networkGame } from '../../../src/lib/scoring/explain/network-game';
import { equalSharesControl, randomControl } from '../../../src/lib/scoring/explain/controls';
import type { Attribution } from '../../../src/lib/scoring/models/kind';
import { loadBackend } from '../../../src/lib/scoring/models/network/backend';
import {
  activationNames,
  predictBag,
  type Activation,
  type Bag
} from '../../../src/lib/scoring/models/network/perceptron';
import { seededRandom } from '../../../src/lib/scoring/random';
import { correlation, mean, sum } from '../../../src/lib/scoring/statistics';
import { bruteForceShapley, largestGap, randomRows } from './shapley';

function randomBag(widths: number[], activation: Activation): Bag {
  const layersOf = (member: number) =>
    [...widths.slice(1), 1].map((units, at) => {
      const [weights, bias] = randomRows(2, widths[at] * units, 10 * member + at);
      return {
        weights: weights.map((weight) => weight / Math.sqrt(widths[at])),
        bias: bias.slice(0, units).map((value) => value / 3)
      };
    });
  return { activation, members: [layersOf(1), layersOf(2)] };
}

/** Each hidden unit reads one input, so no two inputs interact. */
function separableBag(width: number, activation: Activation): Bag {
  const bag = randomBag([width, width], activation);
  for (const [first] of bag.members) {
    first.weights = first.weights.map((weight, at) => (at % (width + 1) ? 0 : 3 * weight));
  }
  return bag;
}

function setUp(bag: Bag, width: number) {
  const [row, ...references] = randomRows(5, width, 3);
  const worth = (coalition: number) =>
    mean(
      references.map((reference) =>
        predictBag(
          bag,
          reference.map((value, at) => (coalition & (1 << at) ? row[at] : value))
        )
      )
    );
  return {
    row,
    background: fullBackground(references),
    game: gameOf((rows) => rows.map((mixed) => predictBag(bag, mixed))),
    exact: bruteForceShapley(width, worth),
    shortfall: ({ base, contributions }: Attribution) =>
      Math.abs(base + sum(contributions) - predictBag(bag, row))
  };
}

describe('KernelSHAP', () => {
  it.each([1, 2, 5, 6])('equals brute force when it can try all sets of %i features', (width) => {
    const { row, background, game, exact } = setUp(randomBag([width, 6, 4], 'relu'), width);
    const [found] = kernelShap(game, [row], background)();
    expect(largestGap(found.contributions, exact)).toBeLessThan(1e-8);
    expect(found.residual).toBe(0);
  });

  const wide = setUp(randomBag([11, 8, 4], 'elu'), 11);
  const sampled = kernelShap(wide.game, [wide.row], wide.background, { samples: 400 });

  it('comes close from a sample, adds up, and reports its residual', () => {
    const [found] = sampled();
    expect(largestGap(found.contributions, wide.exact)).toBeLessThan(0.005);
    expect(wide.shortfall(found)).toBeLessThan(1e-10);
    expect(found.residual).not.toBe(0);
  });

  it('can keep to the strongest few features, and still adds up', () => {
    const [found] = sampled(3);
    const strongest = wide.exact.map(Math.abs).sort((one, other) => other - one)[2];
    expect(Array.from(found.contributions, Boolean)).toEqual(
      wide.exact.map((value) => Math.abs(value) >= strongest)
    );
    expect(wide.shortfall(found)).toBeLessThan(1e-10);
  });

  it.each(activationNames)('equals brute force by the short cut for %s networks', async (name) => {
    const bag = randomBag([6, 8, 5, 4], name);
    const { row, background, exact } = setUp(bag, 6);
    const game = networkGame((await loadBackend()).tf, bag);
    const [, found] = kernelShap(game, [background.rows[0], row], background)();
    expect(largestGap(found.contributions, exact)).toBeLessThan(1e-5);
  });

  it('weighs each background row rightly when they are played a few at a time', async () => {
    const bag = randomBag([11, 4, 3], 'selu');
    const { row, background, game } = setUp(bag, 11);
    const uneven = { rows: background.rows.slice(0, 3), weights: [0.5, 0.2, 0.3] };
    const [plain] = kernelShap(game, [row], uneven)();
    const [found] = kernelShap(networkGame((await loadBackend()).tf, bag), [row], uneven)();
    expect(largestGap(found.contributions, plain.contributions)).toBeLessThan(1e-5);
  });
});

describe.each(activationNames)('on %s networks', (activation) => {
  const separable = separableBag(5, activation);
  const deep = randomBag([8, 16, 12, 12, 8, 8, 4], activation);

  it('DeepSHAP and GradientSHAP equal brute force where no features interact', () => {
    const { row, background, exact } = setUp(separable, 5);
    expect(largestGap(deepShap(separable, background)(row).contributions, exact)).toBeLessThan(
      1e-9
    );
    const { contributions } = gradientShap(separable, background, { samples: 4000 })(row);
    expect(largestGap(contributions, exact)).toBeLessThan(0.01);
  });

  it('DeepSHAP and GradientSHAP add up and follow brute force at six layers', () => {
    const { row, background, exact, shortfall } = setUp(deep, 8);
    for (const explain of [deepShap(deep, background), gradientShap(deep, background)]) {
      expect(shortfall(explain(row))).toBeLessThan(1e-9);
      expect(correlation(explain(row).contributions, exact)).toBeGreaterThan(0.85);
    }
  });

  it('DeepSHAP gives nothing, and no NaN, to a row that equals its reference', () => {
    const [row] = randomRows(1, 8, 1);
    expect(sum(deepShap(deep, fullBackground([row]))(row).contributions.map(Math.abs))).toBe(0);
  });
});

it('reports a larger residual when GradientSHAP samples less', () => {
  const bag = randomBag([5, 8, 4], 'relu');
  const { row, background } = setUp(bag, 5);
  const residual = (samples: number) => gradientShap(bag, background, { samples })(row).residual;
  expect(Math.abs(residual(4))).toBeGreaterThan(3 * Math.abs(residual(2000)));
});

it('gives 32 features to the random control, and the right total to equal shares', () => {
  const like = { base: 1, contributions: new Float64Array(100).fill(0.02), residual: 0 };
  const { contributions } = randomControl(like, seededRandom(1));
  expect(contributions.filter(Boolean)).toHaveLength(32);
  const uneven = { ...like, contributions: Float64Array.of(3, -1, 0, 0) };
  expect([...equalSharesControl(uneven).contributions]).toEqual([0.5, 0.5, 0.5, 0.5]);
});

it('summarises a background by the centres and shares of its clusters', () => {
  const rows = [0, 1, 2, 50].map((value) => Float32Array.of(value));
  const { rows: centres, weights } = kMeansBackground(rows, 2, 1);
  const found = centres.map(([centre], at) => [centre, weights[at]]).sort();
  expect(found).toEqual([
    [1, 0.75],
    [50, 0.25]
  ]);
});
