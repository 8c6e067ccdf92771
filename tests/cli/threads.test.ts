import { expect, test } from 'vitest';
import { shareOut, startThreads } from '../../src/cli/threads';

test('results are whole and in order across batches, though another thread cannot work', async () => {
  const texts = Array.from({ length: 4100 }, (_, at) => String(at));
  const job = {
    name: 'scoreBatch' as const,
    data: { markerBytes: new Uint8Array(1) },
    work: Number,
    receive: () => NaN,
    onProgress: () => {}
  };
  const results = [];
  for await (const result of shareOut(texts, job, await startThreads(1, 2))) results.push(result);
  expect(results).toEqual(texts.map(Number));
});
