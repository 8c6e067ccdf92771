import { expect, test } from 'vitest';
import { orderPicks } from '../../../src/lib/scoring/agreement/picks';
import { answers, essays } from '../models/samples';

const { examples } = essays();

test('every response is picked once, in an order that does not depend on arrival', () => {
  const order = orderPicks('essay', examples, 1);
  expect(order.toSorted()).toEqual(examples.map(({ id }) => id).sort());
  expect(orderPicks('essay', examples.toReversed(), 1)).toEqual(order);
  expect(orderPicks('essay', [])).toEqual([]);
});

test('the first few span the short and the long', () => {
  const byLength = examples.toSorted((a, b) => a.analysis.words.length - b.analysis.words.length);
  const quarters = orderPicks('essay', examples, 2)
    .slice(0, 12)
    .map((id) => Math.floor((4 * byLength.findIndex((each) => each.id === id)) / byLength.length));
  expect(quarters.sort().join('')).toBe('000111222333');
});

test('each response has about the same chance of being among the first', () => {
  const responses = answers().examples.slice(0, 21);
  const counts = new Map(responses.map(({ id }) => [id, 0]));
  for (let seed = 0; seed < 600; seed++) {
    for (const id of orderPicks('short-answer', responses, seed).slice(0, 7)) {
      counts.set(id, counts.get(id)! + 1);
    }
  }
  expect(Math.min(...counts.values())).toBeGreaterThan(160);
  expect(Math.max(...counts.values())).toBeLessThan(240);
});
