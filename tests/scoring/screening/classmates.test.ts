import { expect, test } from 'vitest';
import { findCopying } from '../../../src/lib/scoring/screening/classmates';
import { unrelatedPassages } from '../../../src/lib/scoring/screening/unrelated-text';
import { answers, essays } from '../models/samples';

const textsOf = ({ examples }) => examples.map(({ id, analysis }) => ({ id, text: analysis.text }));
const sample = essays();
const { task } = sample;
const everyone = textsOf(sample);
const [first, second] = everyone.filter(({ text }) => text.length > 800);
const idsOf = (found) => found.map(({ id }) => id);

test('a class that wrote its own work has no copying', () => {
  expect(findCopying(task, everyone)).toEqual([]);
  const short = answers();
  const same = ['x', 'y'].map((id) => ({ id, text: 'It had no light so it made no food.' }));
  expect(findCopying(short.task, [...textsOf(short), ...same])).toEqual([]);
});

test('a copy with a few words changed is found, on both sides', () => {
  const words = first.text.split(' ').map((word, at) => (at % 15 === 14 ? 'thing' : word));
  const copy = { id: 'z', text: `This is all my own idea. ${words.join(' ')}` };
  const found = findCopying(task, [copy, ...everyone]);
  expect(found.map(({ id, otherId }) => [id, otherId])).toEqual([
    [first.id, 'z'],
    ['z', first.id]
  ]);
  const [[own], [theirs]] = [found[1].reason.spans, found[1].otherSpans];
  expect(copy.text.slice(own.start, own.end)).toBe(first.text.slice(theirs.start, theirs.end));
});

test('a whole class handing in one essay is found', () => {
  const copies = Array.from({ length: 40 }, (_, id) => ({ id, text: first.text }));
  expect(findCopying(task, copies)).toHaveLength(40);
});

test('the source and marked quotations do not count', () => {
  const passage = unrelatedPassages[0];
  const both = (shared) =>
    [first, second].map(({ id, text }) => ({ id, text: `${shared} ${text}` }));
  expect(idsOf(findCopying(task, both(passage)))).toEqual([first.id, second.id]);
  expect(findCopying({ ...task, source: passage }, both(passage))).toEqual([]);
  expect(findCopying(task, both(`“${passage}”`))).toEqual([]);
});
