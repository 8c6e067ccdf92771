import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { log } from '../log';

/** V8 keeps an ended thread's pages for eight seconds, and after that until the next full collection. */
export const releaseDelay = 10_000;

let release: NodeJS.Timeout | undefined;

/** Unless asked, glibc keeps what each ended thread freed. Other C libraries lack the call, and need none. */
async function trimHeap(): Promise<void> {
  const { dlopen } = await import('node:ffi');
  using library = dlopen(null, { malloc_trim: { arguments: ['pointer'], return: 'i32' } });
  library.functions.malloc_trim(0n);
}

/** Gives the system back what ended threads have left, which a quiet server would otherwise keep. */
export function releaseMemorySoon(): void {
  clearTimeout(release);
  release = setTimeout(() => {
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();
    trimHeap().catch((error) => log.debug({ err: error }, 'The heap was not trimmed'));
  }, releaseDelay).unref();
}
