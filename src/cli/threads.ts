import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { packagePath } from '../lib/package-path';
import { claimTexts } from '../worker/claim';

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

/** Starts threads to work beside this one: as many as the work is worth, unless `threads` says. */
export async function startThreads(
  worthwhile: number,
  threads?: number
): Promise<Piscina | undefined> {
  const others =
    (threads ?? Math.min(availableParallelism(), mostThreads, Math.ceil(worthwhile))) - 1;
  if (others < 1) return undefined;

  const { Piscina } = await import('piscina');
  const filename = packagePath('build/node/batch.js');
  const pool = new Piscina({
    filename,
    name: 'analyseBatch',
    minThreads: others,
    maxThreads: others,
    // A thread that is still busy with one job can then be handed the next.
    concurrentTasksPerWorker: 2
  });
  return pool.on('error', reportLostThread);
}

function reportLostThread(error: Error): void {
  if (error.message === 'Terminating worker thread') return;
  console.error(`A worker thread stopped (${error.message}). Its work is being done again.`);
}

/** Runs a job once on every other thread. A thread that fails gives nothing. */
export async function runOnEach<Sent>(name: string, data: object, pool?: Piscina): Promise<Sent[]> {
  const runs = Array.from({ length: pool?.maxThreads ?? 0 }, () =>
    pool?.run(data, { name }).catch(reportLostThread)
  );
  return (await Promise.all(runs)).flatMap((sent) => sent ?? []);
}

export function sharedCounter(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

async function runBatch<Result, Sent>(
  texts: string[],
  job: Job<Result, Sent>,
  pool?: Piscina
): Promise<Result[]> {
  const batch = { texts, next: sharedCounter() };
  const results = new Map<number, Result>();
  const others = runOnEach<[number, Sent]>(job.name, { ...batch, ...job.data }, pool);
  for (const [at, result] of claimTexts(batch, job.work)) {
    results.set(at, result);
    job.onProgress(at / texts.length);
    // Lets the pool hand out its tasks, and Ctrl-C be heard.
    await setImmediate();
  }
  const sent = results.size < texts.length ? await others : [];
  for (const [at, result] of sent) results.set(at, job.receive(result, texts[at]));
  return texts.map((text, at) => results.get(at) ?? job.work(text));
}

/** Yields each text's result in order. */
export async function* shareOut<Result, Sent>(
  texts: string[],
  job: Job<Result, Sent>,
  pool?: Piscina
): AsyncGenerator<Result> {
  for (let start = 0; start < texts.length; start += batchSize) {
    const batch = texts.slice(start, start + batchSize);
    const onProgress = (share: number): void =>
      job.onProgress((start + share * batch.length) / texts.length);
    yield* await runBatch(batch, { ...job, onProgress }, pool);
  }
}
