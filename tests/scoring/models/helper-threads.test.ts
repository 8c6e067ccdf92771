import { expect, test } from 'vitest';
import {
  helpMultiply,
  helpTrain,
  type Helpers
} from '../../../src/lib/scoring/models/helper-threads';
import { trainMarkers } from '../../../src/lib/scoring/models/train';
import type { MarkerKind } from '../../../src/lib/scoring/models/types';
import { answers, essays } from './samples';

test.each([
  ['essays', essays],
  ['short answers', answers]
])('a helper predicts %s exactly as the first thread would', async (_, load) => {
  const { task, examples } = load();
  const some = examples.slice(0, 20);
  const kinds: MarkerKind[] = ['additive', 'length'];
  const guidance = task.kind === 'essay' ? { phrasePatterns: 'ignore' as const } : undefined;
  let helped = 0;
  const helpers: Helpers = {
    multiply: (blocks) => helpMultiply(structuredClone(blocks)),
    async test(order) {
      const tested = await helpTrain(structuredClone(order));
      helped = tested.length;
      return tested;
    }
  };
  const shared = await trainMarkers(task, some, kinds, { guidance, helpers });
  const alone = await trainMarkers(task, some, kinds, { guidance });
  expect(helped).toBeGreaterThan(0);
  expect(shared.map(({ heldOut }) => heldOut)).toEqual(alone.map(({ heldOut }) => heldOut));
});
