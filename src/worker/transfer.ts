import type { Transferable } from 'node:worker_threads';

/** Piscina's option to move things to a thread. Its own type takes the wrong overload of `postMessage`. */
export function transferring(transferList: Transferable[]): object {
  return { transferList };
}
