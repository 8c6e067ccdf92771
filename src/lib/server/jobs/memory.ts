import { EventEmitter } from 'node:events';
import { performance } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { log } from '../log';

/** V8 keeps an ended thread's pages for eight seconds, and after that until the next full collection. */
export const releaseDelay = 10_000;
const mostBusy = 0.05;

/** Tells whatever keeps a cache that this is the time to empty it. */
export const memoryEvents = new EventEmitter<{ release: [] }>();

let release: NodeJS.Timeout | undefined;

/** Unless asked, glibc keeps what each ended thread freed. Other C libraries lack the call, and need none. */
async function trimHeap(): Promise<void> {
  const { dlopen } = await import('node:ffi');
  using library = dlopen(null, { malloc_trim: { arguments: ['pointer'], return: 'i32' } });
  library.functions.malloc_trim(0n);
}

function releaseMemory(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  memoryEvents.emit('release');
  trimHeap().catch((error) => log.debug({ err: error }, 'The heap was not trimmed'));
}

/**
 * Gives the system back what ended threads have left, which a quiet server would otherwise keep. That
 * holds this thread up, so it waits for a lull.
 */
export function releaseMemorySoon(): void {
  const before = performance.eventLoopUtilization();
  clearTimeout(release);
  release = setTimeout(() => {
    if (performance.eventLoopUtilization(before).utilization > mostBusy) releaseMemorySoon();
    else releaseMemory();
  }, releaseDelay).unref();
}
