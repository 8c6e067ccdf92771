import { describe, expect, test } from 'vitest';
import type { Guidance } from '../../../src/lib/scoring/indices/types';
import { assess } from '../../../src/lib/scoring/models/assess';
import { candidatesOf, filterCandidates } from '../../../src/lib/scoring/models/features/columns';
import { forecast } from '../../../src/lib/scoring/models/reading';
import { trainMarkers } from '../../../src/lib/scoring/models/train';
import { essays } from './samples';

const sample = essays();
const task = { ...sample.task, criteria: sample.task.criteria.slice(0, 1) };
const [{ key }] = task.criteria;
const examples = sample.examples.slice(0, 40);
const others = sample.examples.slice(40, 44).map(({ analysis }) => analysis);

describe('against the marks, a teacher says that length may only hurt', async () => {
  const guidance: Guidance = {
    'length.letters': 'hurts',
    'length.sentences': 'ignore',
    phraseWords: 'ignore'
  };
  const trainings = await trainMarkers(task, examples, ['additive', 'trees', 'blend'], {
    guidance
  });

  test.each(trainings.map(({ marker }) => [marker.kind, marker] as const))(
    '%s obeys her, and the rule that errors only hurt',
    (_, marker) => {
      const { columns } = marker.criteria[key];
      const held = columns.filter(
        ({ name, rule }) => name === 'length.letters' || rule === 'hurts'
      );
      expect(held.map(({ name }) => name)).toContain('length.letters');
      expect(held.length).toBeGreaterThan(5);
      expect(columns.filter(({ name }) => guidance[name] === 'ignore')).toEqual([]);
      for (const { name, low, high } of held) {
        const raws = [-1, 0, 0.25, 0.5, 0.75, 1, 2].map((share) =>
          forecast(marker, key, others[0], { [name]: low + share * (high - low) })
        );
        expect(raws).toEqual(raws.toSorted((first, second) => second - first));
      }
    }
  );
});

test('left alone, a marker forecasts a higher mark for a longer text', async () => {
  const [{ marker }] = await trainMarkers(task, examples, ['additive']);
  const at = (letters: number) => forecast(marker, key, others[1], { 'length.letters': letters });
  expect(at(1200)).toBeGreaterThan(at(200));
  expect(forecast(marker, key, others[1], {})).toBe(assess(marker, others[1]).predictions[key].raw);
});

test('learned wording cannot be given a direction', async () => {
  const guidance: Guidance = { phraseWords: 'helps' };
  await expect(trainMarkers(task, examples, ['additive'], { guidance })).rejects.toThrow(/ignored/);
});

test('the filter drops what hardly varies, and the free one of two twins', () => {
  const names = ['twin', 'guided', 'constant', 'rare', 'other'];
  const features = names.map((name) => ({ name, label: name, skill: '', revealsAnswers: false }));
  const rows = Array.from({ length: 300 }, (_, at) =>
    Float32Array.of(at, -2 * at, 7, Number(at === 5), at % 7)
  );
  const guidance: Guidance = { guided: 'hurts' };
  const candidates = candidatesOf('test', { state: null, features, rows }, guidance);
  const kept = filterCandidates(
    candidates,
    { leastVariance: 0.01, mostCorrelation: 0.7 },
    guidance
  );
  expect(kept.map(({ column }) => column.name)).toEqual(['guided', 'other']);
});
