import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { packagePath } from '../lib/package-path';
import type { Helpers } from '../lib/scoring/models/helper-threads';
import { clamp } from '../lib/scoring/statistics';
import { transferring } from '../worker/transfer';
import { claimTexts } from './claim';

const mostThreads = 8;
/** No thread runs further ahead than this, which bounds the memory that waiting results hold. */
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

/** About how long a new thread takes to load and warm up. */
const warmingSeconds = 1.5;

export function coresToUse(): number {
  return Math.min(availableParallelism(), mostThreads);
}

/**
 * How many threads pay for themselves on texts that would take one thread so long. While a thread warms
 * up, compiling its code keeps a second core busy, so only long work gains from a thread on every core.
 */
export function threadsForTexts(seconds: number, cores = coresToUse()): number {
  const most = seconds > cores * warmingSeconds ? cores : Math.ceil(cores / 2);
  return clamp(Math.floor(seconds / (warmingSeconds / 2)), 1, most);
}

/** Starts enough threads to make so many with this one. */
export async function startThreads(threads: number): Promise<Piscina | undefined> {
  const others = threads - 1;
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

/** Gives the other threads a share of training. A thread that fails gives nothing. */
export function helpersIn(pool: Piscina): Helpers {
  const runOn = (threads: number, name: string, input: unknown) =>
    Array.from({ length: Math.min(pool.maxThreads, threads) }, () =>
      pool.run(input, { name }).catch(reportLostThread)
    );
  return {
    multiply(blocks) {
      runOn(blocks.filter(({ shared }) => shared).length, 'helpMultiply', blocks);
    },
    async test(order) {
      const tested = await Promise.all(runOn(order.shared.rounds.length, 'helpTrain', order));
      return tested.flatMap((rounds) => rounds ?? []);
    }
  };
}

async function* runBatch<Result, Sent>(
  texts: string[],
  { name, data, work, receive }: Job<Result, Sent>,
  pool?: Piscina
): AsyncGenerator<Result> {
  const batch = { texts, next: new Int32Array(new SharedArrayBuffer(4)) };
  const channels = Array.from({ length: pool?.maxThreads ?? 0 }, () => new MessageChannel());
  const others = channels.map(({ port2: port }) =>
    pool
      ?.run({ ...batch, ...data, port }, { name, ...transferring([port]) })
      .catch(reportLostThread)
  );
  const waiting = new Map<number, Result>();
  function collect(): void {
    for (const { port1 } of channels) {
      for (let got = receiveMessageOnPort(port1); got; got = receiveMessageOnPort(port1)) {
        const [at, sent]: [number, Sent] = got.message;
        waiting.set(at, receive(sent, texts[at]));
      }
    }
  }

  let given = 0;
  for (const [at, result] of claimTexts(batch, work)) {
    waiting.set(at, result);
    // Lets the pool hand out its tasks, and Ctrl-C be heard.
    await setImmediate();
    collect();
    for (; waiting.has(given); waiting.delete(given++)) yield waiting.get(given)!;
  }
  if (given < texts.length) await Promise.all(others);
  collect();
  // What a thread took and lost is done here.
  for (; given < texts.length; given++) yield waiting.get(given) ?? work(texts[given]);
  for (const { port1 } of channels) port1.close();
}

/** Yields each text's result in order. */
export async function* shareOut<Result, Sent>(
  texts: string[],
  job: Job<Result, Sent>,
  pool?: Piscina
): AsyncGenerator<Result> {
  let done = 0;
  while (done < texts.length) {
    for await (const result of runBatch(texts.slice(done, done + batchSize), job, pool)) {
      job.onProgress(done++ / texts.length);
      yield result;
    }
  }
}
