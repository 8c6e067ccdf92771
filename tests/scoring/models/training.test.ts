import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error';
import { quadraticWeightedKappa } from '../../../src/lib/scoring/agreement/kappa';
import { analyseText } from '../../../src/lib/scoring/indices/analyse';
import { weigh } from '../../../src/lib/scoring/models/additive/blocks';
import { assess, assessAndExplain } from '../../../src/lib/scoring/models/assess';
import { trainBorrowed } from '../../../src/lib/scoring/models/borrowing';
import { assignFolds } from '../../../src/lib/scoring/models/folds';
import { essayRecipe } from '../../../src/lib/scoring/models/recipes/essay';
import { trainMarkers, trainRecommended } from '../../../src/lib/scoring/models/train';
import type { Example, Predictions } from '../../../src/lib/scoring/models/types';
import { seededRandom, shuffled } from '../../../src/lib/scoring/random';
import { sum } from '../../../src/lib/scoring/statistics';
import { answers, essays } from './samples';

const { task, examples: all } = essays();
const examples = shuffled(all, seededRandom(1));
const [thirty, rest] = [examples.slice(0, 30), examples.slice(30)];
const trainAdditive = async (some: Example[], options = {}) =>
  (await trainMarkers(task, some, ['additive'], options))[0];
const kappa = (key: string, some: Example[], predictions: Predictions[]) =>
  quadraticWeightedKappa(
    some.map(({ scores }) => scores[key]),
    predictions.map((prediction) => prediction[key].score)
  )!;

describe('from thirty marks', async () => {
  const kinds = ['additive', 'trees', 'blend', 'length', 'commonest'] as const;
  const trainings = await trainMarkers(task, thirty, [...kinds]);

  test('a marker beats the yardsticks on conventions in new essays', () => {
    const [additive, , , length, commonest] = trainings.map(({ marker }) =>
      kappa(
        'conventions',
        rest,
        rest.map(({ analysis }) => assess(marker, analysis).predictions)
      )
    );
    expect(additive).toBeGreaterThan(Math.max(0.7, length));
    expect(commonest).toBeCloseTo(0);
  });

  test.each(kinds.map((kind, at) => [kind, trainings[at].marker] as const))(
    'explanations by %s add up to the raw mark, which the cut points turn into the score',
    (_, marker) => {
      const odd = ['', ' \n', '🙂', 'a '.repeat(3000)].map((text) => analyseText(text));
      for (const analysis of [...odd, rest[0].analysis, rest[1].analysis]) {
        const { predictions, explanations } = assessAndExplain(marker, analysis);
        expect(predictions).toEqual(assess(marker, analysis).predictions);
        for (const { key, min } of task.criteria) {
          const { base, contributions, passages } = explanations[key];
          const { raw, score } = predictions[key];
          const { cutPoints } = marker.criteria[key].calibration;
          expect(base + sum(Object.values(contributions))).toBeCloseTo(raw, 9);
          expect(score).toBe(min + cutPoints.filter((cut) => cut <= raw).length);
          expect(passages.every(({ end }) => end <= analysis.text.length)).toBe(true);
        }
      }
    }
  );

  test("a text's wording is shared out among its tokens, with none lost", () => {
    const [{ marker }] = trainings;
    const { analysis } = rest[0];
    const { weights } = marker.criteria.ideas;
    for (const { source } of essayRecipe.wording) {
      const { name } = source.feature;
      const bag = source.measure(marker.sources[name], analysis);
      const amounts = new Float64Array(analysis.tokens.length);
      source.apportioner(marker.sources[name], analysis, bag)(weights[name], amounts);
      expect(sum(amounts) / weigh(bag, weights[name])).toBeCloseTo(1, 4);
    }
  });

  test('the order of the examples changes nothing', async () => {
    const { marker, heldOut } = await trainAdditive(thirty.toReversed());
    expect(heldOut.toReversed()).toEqual(trainings[0].heldOut);
    expect(marker.criteria).toEqual(trainings[0].marker.criteria);
  });

  test('pasting an essay twice gains nothing', () => {
    const [{ marker }] = trainings;
    for (const { analysis } of rest.slice(0, 10)) {
      const once = assess(marker, analysis).predictions;
      const twice = assess(marker, analyseText(`${analysis.text}\n\n${analysis.text}`)).predictions;
      for (const { key } of task.criteria) expect(twice[key].raw).toBeLessThan(once[key].raw + 0.1);
    }
  });
});

describe('evidence', () => {
  test('shows no agreement with marks given at random, even when every text comes twice', async () => {
    const random = seededRandom(2);
    const noise = examples.map((example) => ({
      ...example,
      scores: { ideas: 1 + Math.floor(6 * random()) }
    }));
    const { heldOut, marker } = await trainAdditive([...noise, ...noise]);
    expect(Math.abs(kappa('ideas', [...noise, ...noise], heldOut))).toBeLessThan(0.2);
    expect(marker.criteria.ideas.doubtLimit).toBeNull();
  });

  test('puts texts that differ only in case and spacing in one fold', () => {
    const loud = thirty.map((example) => ({
      ...example,
      analysis: { ...example.analysis, text: ` ${example.analysis.text.toUpperCase()}` }
    }));
    const folds = assignFolds([...thirty, ...loud]);
    expect(folds.slice(30)).toEqual(folds.slice(0, 30));
    expect(new Set(folds).size).toBe(5);
  });

  test('for the error budget comes from blind marks alone', async () => {
    const blind = await trainAdditive(examples);
    const seen = await trainAdditive(
      examples.map((example) => ({ ...example, isEvidence: false }))
    );
    expect(blind.marker.criteria.style.doubtLimit).toBeGreaterThan(0);
    expect(seen.marker.criteria.style.doubtLimit).toBeNull();
  });
});

describe('awkward marks', () => {
  const ten = examples.slice(0, 10);

  test('nine are too few, and the message says so', async () => {
    await expect(trainAdditive(ten.slice(1))).rejects.toThrow(/at least 10 .* there are 9/);
  });

  test('a score off the scale is refused by name', async () => {
    const wrong = [...ten, { ...rest[0], id: 'late', scores: { ideas: 2.5 } }];
    await expect(trainAdditive(wrong)).rejects.toThrow(/"late" has 2.5/);
  });

  test('when all are the same, that mark is given', async () => {
    const scores = Object.fromEntries(task.criteria.map(({ key }) => [key, 4]));
    const same = ten.map((example) => ({ ...example, scores }));
    const { marker } = await trainRecommended(task, same);
    expect(assess(marker, rest[0].analysis).predictions.ideas).toMatchObject({ score: 4, raw: 4 });
  });

  test.each(['', 'The same words every time.'])('every text may be %j', async (text) => {
    const alike = ten.map((example) => ({ ...example, analysis: analyseText(text) }));
    const { marker, heldOut } = await trainRecommended(task, alike);
    expect(heldOut.every(({ ideas }) => Number.isFinite(ideas.raw + ideas.doubt))).toBe(true);
    expect(assessAndExplain(marker, rest[0].analysis).predictions.ideas.raw).toBeGreaterThan(1);
  });

  test('a criterion with hardly any is wholly in doubt, and the others still learn', async () => {
    const partial = thirty.map(({ scores, ...example }, at) => ({
      ...example,
      scores: {
        ideas: scores.ideas,
        ...(at < 20 && { conventions: scores.conventions }),
        ...(at < 2 && { style: scores.style })
      }
    }));
    const { marker } = await trainAdditive(partial);
    const { predictions } = assess(marker, rest[0].analysis);
    expect(task.criteria.map(({ key }) => marker.criteria[key].marks)).toEqual([30, 0, 2, 20]);
    expect([predictions.organisation.doubt, predictions.style.doubt]).toEqual([1, 1]);
    expect(predictions.conventions.doubt).toBeLessThan(0.5);
  });
});

test('short answers are learned from their wording', async () => {
  const short = answers();
  const { heldOut } = await trainRecommended(short.task, short.examples);
  expect(kappa('score', short.examples, heldOut)).toBeGreaterThan(0.6);
});

test('before marks say otherwise, a criterion named Spelling minds slips more than Overall', async () => {
  const criteria = ['Spelling', 'Overall'].map((name) => ({
    ...task.criteria[0],
    key: name,
    name
  }));
  const alike = thirty.map(({ scores: { ideas }, ...example }) => ({
    ...example,
    scores: { Spelling: ideas, Overall: ideas }
  }));
  const [{ marker }] = await trainMarkers({ ...task, criteria }, alike, ['additive']);
  const { analysis } = rest[0];
  const [spelling, overall] = criteria.map(({ key }) => {
    const misspelt = analyseText(analysis.text.replaceAll(/(\w{3})e(\w)/g, '$1$2e'));
    return (
      assess(marker, analysis).predictions[key].raw - assess(marker, misspelt).predictions[key].raw
    );
  });
  expect(spelling).toBeGreaterThan(overall);
});

test('every feature that the essay recipe names is read, and leans the way that is usual', async () => {
  const { columns } = (await trainAdditive(thirty)).marker.criteria.ideas;
  for (const [name, { mean }] of Object.entries(essayRecipe.slopes!)) {
    const column = columns.find((other) => other.name === name);
    expect(column?.prior, name).toBe(mean > 0 ? 'helps' : 'hurts');
  }
});

test('progress only rises, and ends at 1', async () => {
  const shares: number[] = [];
  await trainAdditive(thirty, { onProgress: (share: number) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
});

describe('a borrowed marker', () => {
  const next = { ...task, title: 'Volcanoes', prompt: 'Explain why volcanoes erupt.' };

  test('marks for the new task, and keeps nothing by itself', async () => {
    const { marker } = await trainBorrowed(next, [{ task, examples: rest }]);
    const predictions = thirty.map(({ analysis }) => assess(marker, analysis).predictions);
    expect(marker.task).toBe(next);
    expect(kappa('style', thirty, predictions)).toBeGreaterThan(0.7);
    expect(marker.criteria.style.doubtLimit).toBeNull();
  });

  test('is refused from a task with other scales', async () => {
    const other = {
      ...task,
      criteria: task.criteria.map((criterion) => ({ ...criterion, max: 9 }))
    };
    await expect(trainBorrowed(next, [{ task: other, examples }])).rejects.toThrow(InputError);
  });
});
