import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { packagePath } from '../lib/package-path';
import { claimTexts } from '../worker/claim';

/** Less text than this is done before a further thread has loaded the dictionaries. */
const charactersPerThread = 250_000;
const mostThreads = 8;
/** Results are handed on after this many texts, which bounds the memory that they hold. */
const batchSize = 4000;

export interface Job<Result, Sent> {
  /** An export of the batch worker, and what it needs beside the texts. */
  name: 'analyseBatch' | 'scoreBatch';
  data?: object;
  /** The same work, for this thread. */
  work: (text: string) => Result;
  receive: (sent: Sent, text: string) => Result;
  onProgress: (share: number) => void;
}

/** Starts threads to work beside this one, if the texts are worth it or `threads` says so. */
export async function startThreads(
  texts: string[],
  threads?: number
): Promise<Piscina | undefined> {
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  const worthwhile = Math.ceil(characters / charactersPerThread);
  const others = (threads ?? Math.min(availableParallelism(), mostThreads, worthwhile)) - 1;
  if (others < 1) return undefined;

  const { Piscina } = await import('piscina');
  const filename = packagePath('build/node/batch.js');
  const pool = new Piscina({
    filename,
    name: 'analyseBatch',
    minThreads: others,
    maxThreads: others
  });
  return pool.on('error', reportLostThread);
}

function reportLostThread(error: Error): void {
  if (error.message === 'Terminating worker thread') return;
  console.error(`A worker thread stopped (${error.message}). Its work is being done again.`);
}

async function runBatch<Result, Sent>(
  texts: string[],
  job: Job<Result, Sent>,
  pool?: Piscina
): Promise<Result[]> {
  const batch = { texts, next: new Int32Array(new SharedArrayBuffer(4)) };
  const results = new Map<number, Result>();
  const runs = Array.from({ length: pool?.maxThreads ?? 0 }, () =>
    pool?.run({ ...batch, ...job.data }, { name: job.name }).then((sent: [number, Sent][]) => {
      for (const [at, result] of sent) results.set(at, job.receive(result, texts[at]));
    }, reportLostThread)
  );
  for (const [at, result] of claimTexts(batch, job.work)) {
    results.set(at, result);
    job.onProgress(at / texts.length);
    // Lets the pool hand out its tasks, and Ctrl-C be heard.
    await setImmediate();
  }
  if (results.size < texts.length) await Promise.all(runs);
  return texts.map((text, at) => results.get(at) ?? job.work(text));
}

/** Yields each text's result in order, and then stops the threads. */
export async function* shareOut<Result, Sent>(
  texts: string[],
  job: Job<Result, Sent>,
  pool?: Piscina
): AsyncGenerator<Result> {
  try {
    for (let start = 0; start < texts.length; start += batchSize) {
      const batch = texts.slice(start, start + batchSize);
      const onProgress = (share: number): void =>
        job.onProgress((start + share * batch.length) / texts.length);
      yield* await runBatch(batch, { ...job, onProgress }, pool);
    }
  } finally {
    void pool?.destroy();
  }
}
