import { outcomeOnThread, runOnThread, stopThreads } from '#lib/server/jobs/threads.ts';
import { log } from '#lib/server/log.ts';
import { setTimeout as wait } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';

afterAll(stopThreads);

test('an answer that comes after its work was cancelled is no fault, and later work goes on', async () => {
  const logged = vi.spyOn(log, 'error');
  const input = { prompt: 'Explain how osmosis moves water.' };
  const phrases = await runOnThread('keyPhrases', input);

  const cancelling = new AbortController();
  const late = outcomeOnThread({ name: 'keyPhrases', input }, { signal: cancelling.signal });
  // The thread answers while this one cannot listen.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  cancelling.abort();
  await expect(late).rejects.toThrow(/abort/i);
  await wait(50);

  expect(await runOnThread('keyPhrases', input)).toEqual(phrases);
  expect(logged).not.toHaveBeenCalled();
});
