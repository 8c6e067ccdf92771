import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMiss } from '../../../src/lib/scoring/agreement/miss';
import { calibrate, predictionFor } from '../../../src/lib/scoring/models/calibration';
import { prepareSecondLook } from '../../../src/lib/scoring/models/doubt';
import { randomNormal, seededRandom } from '../../../src/lib/scoring/random';
import { isOnScale, levelCount, nearestLevel } from '../../../src/lib/scoring/scale';
import { mean, standardDeviation } from '../../../src/lib/scoring/statistics';
import { parseText } from '../../../src/lib/scoring/text/parse';

const scale = { min: 0, max: 4, step: 1 };

function simulate(count: number, seed: number) {
  const random = seededRandom(seed);
  const outputs = Float64Array.from({ length: count }, () => 1.6 + 0.9 * randomNormal(random));
  return {
    outputs,
    marks: outputs.map((output) => nearestLevel(scale, output + 0.5 * randomNormal(random)))
  };
}

const [train, fresh] = [simulate(1000, 1), simulate(4000, 2)];
const calibration = calibrate(scale, train.outputs, train.marks, { words: Array(1000).fill(20) });
const predictions = Array.from(fresh.outputs, (output) => {
  const raw = calibration.shift + calibration.stretch * output;
  return predictionFor('short-answer', scale, { calibration, marks: 1000 }, raw);
});

test("scores have the teacher's mean and spread", () => {
  const scores = predictions.map(({ score }) => score);
  expect(Math.abs(mean(scores) - mean(fresh.marks))).toBeLessThan(0.06);
  expect(standardDeviation(scores) / standardDeviation(fresh.marks)).toBeCloseTo(1, 1);
});

test('doubt is the chance of a miss, among sure marks and unsure', () => {
  const outcomes = predictions
    .map(({ score, doubt }, at) => ({
      doubt,
      miss: Number(isMiss('short-answer', scale, fresh.marks[at], score))
    }))
    .sort((first, second) => first.doubt - second.doubt);
  const [sure, unsure] = [outcomes.slice(0, 600), outcomes.slice(-600)].map((some) => ({
    foretold: mean(some.map(({ doubt }) => doubt)),
    seen: mean(some.map(({ miss }) => miss))
  }));
  expect(sure.seen).toBeLessThan(unsure.seen / 2);
  for (const { foretold, seen } of [sure, unsure])
    expect(Math.abs(foretold - seen)).toBeLessThan(0.07);
});

test('doubt grows with length where the marks on long answers are harder to foresee', () => {
  const random = seededRandom(3);
  const words = Array.from(train.outputs, (_, at) => (at % 2 ? 5 : 60));
  const marks = train.outputs.map((output, at) =>
    nearestLevel(scale, output + (at % 2 ? 0.2 : 0.7) * randomNormal(random))
  );
  const part = { calibration: calibrate(scale, train.outputs, marks, { words }), marks: 1000 };
  const doubtAt = (count: number) =>
    predictionFor('short-answer', scale, part, 2, { wordCount: count }).doubt;
  expect(doubtAt(5)).toBeLessThan(doubtAt(60) / 2);
});

test('doubt heeds a word that makes a mark risky, and no word that does not', () => {
  const random = seededRandom(4);
  const answers = ['osmosis', 'diffusion', 'water', 'sugar'].map((word) =>
    parseText(`It is ${word}.`)
  );
  const texts = Array.from(train.outputs, (_, at) => answers[at % 4]);
  const marks = train.outputs.map((output, at) =>
    nearestLevel(scale, output + (at % 4 === 0 ? 1.2 : 0.2) * randomNormal(random))
  );
  const addSecondLook = prepareSecondLook('short-answer', scale, texts, marks);
  const calibration = addSecondLook(calibrate(scale, train.outputs, marks), train.outputs);
  const [risky, ...others] = answers.map(
    (text) =>
      predictionFor('short-answer', scale, { calibration, marks: 1000 }, 2, {
        wordCount: text.words.length,
        analysis: text
      }).doubt
  );
  expect(risky).toBeGreaterThan(1.4 * Math.max(...others));
  expect(Math.max(...others) - Math.min(...others)).toBeLessThan(0.1);
});

test('any marks give rising cut points, scores on the scale and doubts from 0 to 1', () => {
  const pairs = fc.array(fc.tuple(fc.double({ min: -9, max: 9, noNaN: true }), fc.nat(40)), {
    minLength: 2
  });
  fc.assert(
    fc.property(pairs, fc.integer({ min: 1, max: 20 }), (rows, steps) => {
      const halves = { min: 1, max: 1 + steps / 2, step: 0.5 };
      const outputs = Float64Array.from(rows, ([output]) => output);
      const marks = Float64Array.from(rows, ([, level]) => 1 + (level % (steps + 1)) / 2);
      const fitted = calibrate(halves, outputs, marks, { words: rows.map(([, words]) => words) });
      expect(fitted.cutPoints).toHaveLength(levelCount(halves) - 1);
      expect(fitted.cutPoints).toEqual(fitted.cutPoints.toSorted((a, b) => a - b));
      for (const raw of [-100, 1, 1.7, 100]) {
        const { score, doubt } = predictionFor(
          'essay',
          halves,
          { calibration: fitted, marks: 9 },
          raw
        );
        expect(isOnScale(halves, score) && doubt >= 0 && doubt <= 1).toBe(true);
      }
    }),
    { seed: 1, numRuns: 60 }
  );
});
