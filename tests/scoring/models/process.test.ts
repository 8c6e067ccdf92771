import * as fc from 'fast-check';
import { inverse, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import {
  denseBlock,
  mostKernelRows,
  blockOf,
  rowsInBand,
  weigh
} from '../../../src/lib/scoring/models/additive/blocks';
import { fitJointly } from '../../../src/lib/scoring/models/additive/joint-fit';
import { gramAmong } from '../../../src/lib/scoring/models/additive/gram';
import { factorise, gramOf, invertFactor } from '../../../src/lib/scoring/models/additive/matrix';
import { TermTable } from '../../../src/lib/scoring/models/features/term-table';
import { randomNormal, seededRandom } from '../../../src/lib/scoring/random';

const normals = (count: number, random: () => number) =>
  Float64Array.from({ length: count }, () => randomNormal(random));
const upTo = (count: number) => [...Array(count).keys()];

test('the inverse agrees with ml-matrix at every size, whole tiles or not', () => {
  const random = seededRandom(1);
  for (let size = 1; size <= 14; size++) {
    const rows = upTo(size).map(() => normals(20, random));
    const plain = new Matrix(rows.map((row) => [...row]));
    const expected = inverse(plain.mmul(plain.transpose()));
    gramOf(invertFactor(factorise(gramOf(rows))), true).forEach((row, i) =>
      row.forEach((value, j) => expect(value).toBeCloseTo(expected.get(i, j), 9))
    );
  }
});

test('a sparse block gives the products that a dense one does', () => {
  const random = seededRandom(2);
  const vectors = upTo(9).map(() => Float32Array.from(normals(12, random), (v) => Math.max(v, 0)));
  const bags = vectors.map((vector) => ({
    places: Int32Array.from(upTo(12).filter((place) => vector[place] > 0)),
    values: vector.filter((value) => value > 0)
  }));
  const expected = gramAmong(denseBlock(vectors, 12), [1, 4, 5, 8]);
  gramAmong(blockOf(bags, 12), [1, 4, 5, 8]).forEach((row, i) =>
    row.forEach((value, j) => expect(value).toBeCloseTo(expected[i][j], 9))
  );
});

test.each(['dense', 'sparse'])(
  'bands of a %s block that a lost thread took are done again',
  (shape) => {
    const random = seededRandom(3);
    const bags = upTo(3 * rowsInBand + 1).map(() => {
      const places = Int32Array.from(upTo(6).filter(() => shape === 'dense' || random() < 0.5));
      return { places, values: Float32Array.from(normals(places.length, random)) };
    });
    const [abandoned, texts] = [blockOf(bags, 6), upTo(bags.length)];
    abandoned.shared!.bands.fill(1, 1, 3);
    const alone = { ...abandoned, shared: undefined };
    expect(gramAmong(abandoned, texts)).toEqual(gramAmong(alone, texts));
  }
);

test('a term table numbers terms as a Map would', () => {
  const terms = fc.array(fc.integer({ min: -3000, max: 3000 }), { maxLength: 3000, size: 'max' });
  fc.assert(
    fc.property(terms, (list) => {
      const table = new TermTable(list);
      const distinct = [...new Set(list)];
      expect(distinct.map((term) => table.find(term))).toEqual(upTo(distinct.length));
      expect(table.find(5000)).toBe(-1);
    }),
    { seed: 1, numRuns: 10 }
  );
});

test('more rows than one kernel holds are split, and the mean of the fits is sound', () => {
  const random = seededRandom(4);
  const vectors = upTo(mostKernelRows + 1).map(() => new Float32Array(normals(2, random)));
  const marks = Float64Array.from(vectors, ([x, y]) => 1 + 2 * x - y + 0.5 * randomNormal(random));
  const variances = { blocks: [1], noise: 0.25 };
  const texts = upTo(vectors.length);
  const [fit] = fitJointly(
    [denseBlock(vectors, 2)],
    variances,
    texts,
    [{ marks, terms: [] }],
    false
  );
  [1, 2, -1].forEach((truth, at) =>
    expect([fit.base, ...fit.blockWeights[0]][at]).toBeCloseTo(truth, 1)
  );
});

describe('the joint fit', () => {
  const random = seededRandom(3);
  const count = 25;
  const vectors = upTo(count).map(() => new Float32Array(normals(8, random)));
  const block = denseBlock(vectors, 8);
  const values = normals(count, random);
  const marks = values.map((value, at) => 2 * value + vectors[at][0] + 0.3 * randomNormal(random));
  const fit = (rows: number[], sign: number | null) => {
    const pick = (all: Float64Array) => Float64Array.from(rows, (row) => all[row]);
    const terms = sign === null ? [] : [{ values: pick(values), mean: 0.2, variance: 1, sign }];
    const variances = { blocks: [0.2], noise: 0.3 };
    return fitJointly([block], variances, rows, [{ marks: pick(marks), terms }], true)[0];
  };
  const partOf = ({ blockWeights }: ReturnType<typeof fit>, row: number) =>
    weigh(block.bags[row], new Float32Array(blockWeights[0]));
  const outputOf = (model: ReturnType<typeof fit>, row: number) =>
    model.base + partOf(model, row) + model.termWeights[0] * values[row];
  const without = (row: number) => upTo(count).filter((other) => other !== row);

  test('knows what it would have predicted had each row been left out', () => {
    const whole = fit(upTo(count), 0);
    for (const row of upTo(count)) {
      const expected = outputOf(fit(without(row), 0), row);
      expect(outputOf(whole, row) - whole.selfPull[row]).toBeCloseTo(expected, 4);
    }
  });

  test("knows the same of a block's part", () => {
    const whole = fit(upTo(count), null);
    for (const row of upTo(count)) {
      const expected = partOf(fit(without(row), null), row);
      expect(partOf(whole, row) - whole.blockPulls[0][row]).toBeCloseTo(expected, 4);
    }
  });

  test('holds a term at 0 when the marks pull against its sign', () => {
    expect(fit(upTo(count), 1).termWeights[0]).toBeCloseTo(2, 0);
    expect(fit(upTo(count), -1).termWeights[0]).toBe(0);
  });
});
