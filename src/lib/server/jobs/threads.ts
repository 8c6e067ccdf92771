import { InputError } from '$lib/input-error';
import { packagePath } from '$lib/package-path';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { InputOf, Outcome, OutputOf, Progress, WorkName } from '../../../worker/main';
import { log } from '../log';

/** Training has a thread of its own, so that it never holds up marking or a student's advice. */
export type Lane = 'quick' | 'long';

const timeouts: Record<Lane, number> = { quick: 2 * 60_000, long: 2 * 60 * 60_000 };
const pools = new Map<Lane, Piscina>();

function poolFor(lane: Lane): Piscina {
  const running = pools.get(lane);
  if (running) return running;
  const pool = new Piscina({
    filename: packagePath('build', 'node', 'worker.js'),
    minThreads: lane === 'quick' ? 1 : 0,
    maxThreads: 1,
    idleTimeout: 10_000
  });
  pool.on('error', (error) => log.error({ err: error }, 'A worker thread failed'));
  pools.set(lane, pool);
  return pool;
}

export interface WorkOptions {
  lane?: Lane;
  signal?: AbortSignal;
  onProgress?: Progress;
}

/** Runs scoring work on a worker thread. */
export async function runOnThread<Name extends WorkName>(
  name: Name,
  input: InputOf<Name>,
  { lane = 'quick', signal, onProgress }: WorkOptions = {}
): Promise<OutputOf<Name>> {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', ([share, step]) => onProgress?.(share, step));
  const timeout = AbortSignal.timeout(timeouts[lane]);
  try {
    const outcome: Outcome = await poolFor(lane).run(
      { name, input, port: port2 },
      { transferList: [port2], signal: signal ? AbortSignal.any([signal, timeout]) : timeout }
    );
    if ('refusal' in outcome) throw new InputError(outcome.refusal);
    return outcome.output as OutputOf<Name>;
  } finally {
    port1.close();
  }
}

export async function stopThreads(): Promise<void> {
  const stopping = [...pools.values()].map((pool) => pool.destroy());
  pools.clear();
  await Promise.all(stopping);
}
