import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/input-error';
import { assessAndExplain } from '../../../src/lib/scoring/models/assess';
import { decodeMarker, encodeMarker } from '../../../src/lib/scoring/models/marker-file';
import { trainMarkers } from '../../../src/lib/scoring/models/train';
import { answers, essays } from './samples';

const { task, examples } = essays();
const [{ marker }] = await trainMarkers(task, examples.slice(0, 12), ['additive']);
const bytes = encodeMarker(marker);
const contents = () => JSON.parse(gunzipSync(bytes).toString());

function altered(change: (file: ReturnType<typeof contents>) => unknown) {
  const file = contents();
  change(file);
  return decodeMarker(gzipSync(JSON.stringify(file)));
}

test.each([
  ['essay', { task: { ...task, criteria: task.criteria.slice(0, 1) }, examples }],
  ['short-answer', answers()]
])('every kind of %s marker marks alike after a trip through a file', async (_, sample) => {
  const kinds = ['additive', 'trees', 'network', 'blend', 'length', 'commonest'] as const;
  const { analysis } = sample.examples[20];
  for (const trained of await trainMarkers(sample.task, sample.examples.slice(0, 10), [...kinds])) {
    const read = await decodeMarker(encodeMarker(trained.marker));
    expect(assessAndExplain(read, analysis)).toEqual(assessAndExplain(trained.marker, analysis));
  }
});

test("a file holds none of the students' words", () => {
  expect(examples[0].analysis.text).toContain('Morrisons');
  expect(gunzipSync(bytes).toString()).not.toMatch(/morrisons/i);
});

test('a file that is cut short, changed or something else is refused', async () => {
  const flipped = bytes.map((byte, at) => (at === 5000 ? byte ^ 1 : byte));
  for (const bad of [bytes.slice(0, -9), flipped, new Uint8Array(), gzipSync('{"id":1}')]) {
    await expect(decodeMarker(bad)).rejects.toThrow('not a marker file');
  }
});

test('a newer format and other indices are refused, each with its remedy', async () => {
  await expect(altered((file) => file.version++)).rejects.toThrow(/newer Markroom. Upgrade/);
  await expect(altered((file) => (file.marker.indexSetVersion = '0'))).rejects.toThrow(
    /version 0 of the indices.*Train it again/
  );
});

test('a marker whose parts do not fit each other is refused', async () => {
  const changes: Parameters<typeof altered>[0][] = [
    ({ marker }) => delete marker.criteria.style,
    ({ marker }) => marker.criteria.style.calibration.cutPoints.pop(),
    ({ marker }) => (marker.criteria.style.model.slopes.base64 = ''),
    ({ marker }) => (marker.criteria.style.weights.phraseWords.base64 = ''),
    ({ marker }) => (marker.criteria.style.columns[0].source = 'elsewhere'),
    ({ marker }) => (marker.sources.phraseWords = null)
  ];
  await expect(altered(() => {})).resolves.toBeDefined();
  for (const change of changes) await expect(altered(change)).rejects.toThrow(InputError);
});
