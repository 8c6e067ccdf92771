import { InputError } from '#lib/input-error.ts';
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import type { InputOf, Outcome, OutputOf, Progress, WorkName } from '../../../worker/main';
import { transferring } from '../../../worker/transfer';
import { openPool } from './pool';

/** Jobs run in two lanes, so that training never holds up marking. */
export const jobLanes = ['quick', 'long'] as const;
export type JobLane = (typeof jobLanes)[number];
/** Work that a page is waiting for, such as a student's advice, has threads that no job can take. */
export type Lane = JobLane | 'page';

export const timeouts: Record<Lane, number> = {
  page: 2 * 60_000,
  quick: 2 * 60_000,
  long: 2 * 60 * 60_000
};

/** Beyond this, the one thread that stores results cannot keep up. */
const mostServerCores = 8;
let cores = Math.min(availableParallelism(), mostServerCores);
const pools = new Map<Lane, Piscina>();

/** Call it before any work is run. */
export function useCores(count: number): void {
  cores = count;
}

/** A second thread keeps one slow page, or one long training, from holding up all the others. */
export function threadsIn(lane: Lane): number {
  return lane === 'quick' ? cores : Math.max(Math.floor(cores / 2), Math.min(cores, 2));
}

function poolFor(lane: Lane): Piscina {
  return pools.getOrInsertComputed(lane, () =>
    openPool('worker', {
      maxThreads: threadsIn(lane),
      // A page's work is too short to gain from more.
      resourceLimits: lane === 'page' ? { maxYoungGenerationSizeMb: 24 } : {},
      // Pages come first when cores are short. Only Linux can lower the priority of one thread.
      niceIncrement: lane !== 'page' && process.platform === 'linux' ? 5 : 0
    })
  );
}

export interface WorkOptions {
  lane?: Lane;
  signal?: AbortSignal;
  onProgress?: Progress;
}

export interface Order {
  name: WorkName;
  input: unknown;
}

export async function outcomeOnThread(
  order: Order,
  { lane = 'page', signal, onProgress }: WorkOptions
): Promise<Outcome> {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', ([share, step]) => onProgress?.(share, step));
  const timeout = AbortSignal.timeout(timeouts[lane]);
  try {
    return await poolFor(lane).run(
      { ...order, port: port2 },
      { ...transferring([port2]), signal: signal ? AbortSignal.any([signal, timeout]) : timeout }
    );
  } finally {
    port1.close();
  }
}

export async function outputOf<Name extends WorkName>(
  awaited: Promise<Outcome>
): Promise<OutputOf<Name>> {
  const outcome = await awaited;
  if ('refusal' in outcome) throw new InputError(outcome.refusal);
  return outcome.output as OutputOf<Name>;
}

/** Runs scoring work that a page is waiting for. It never leaves this machine. */
export function runOnThread<Name extends WorkName>(
  name: Name,
  input: InputOf<Name>
): Promise<OutputOf<Name>> {
  return outputOf(outcomeOnThread({ name, input }, {}));
}

export async function stopThreads(): Promise<void> {
  const stopping = [...pools.values()].map((pool) => pool.destroy());
  pools.clear();
  await Promise.all(stopping);
}
