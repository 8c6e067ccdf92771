import { packagePath } from '#lib/package-path.ts';
import { Piscina } from 'piscina';
import { log } from '../log';
import { releaseMemorySoon } from './memory';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** A thread takes seconds to reach full speed, so it outlasts the gaps in a lesson's hand-ins. */
export const idleTimeout = 2 * 60_000;

/** Threads that run one entry of the Node build. They start when needed, and end when idle. */
export function openPool<Input, Output>(
  entry: string,
  options: PoolOptions
): Piscina<Input, Output> {
  const filename = packagePath('build', 'node', `${entry}.js`);
  // A thread that waits on atomics runs no timers, so V8 never shrinks it.
  return new Piscina<Input, Output>({
    filename,
    minThreads: 0,
    idleTimeout,
    atomics: 'disabled',
    ...options
  })
    .on('error', (error) => {
      // Piscina says this of an answer that was on its way when its work was cancelled.
      if (error.message.startsWith('Unexpected message from Worker')) return;
      log.error({ err: error, entry }, 'A thread failed');
    })
    .on('workerDestroy', releaseMemorySoon);
}
