import { InputError } from '../lib/input-error';
import { receiveWork } from '../lib/server/jobs/remote/receiver';
import { findRedis } from '../lib/server/jobs/remote/settings';
import { stopThreads, useCores } from '../lib/server/jobs/threads';
import { logNodeReports } from '../lib/server/log';
import { availableParallelism } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';

export async function work({ cores = availableParallelism() }: { cores?: number }): Promise<void> {
  const settings = findRedis();
  if (!settings) {
    throw new InputError(
      'Set MARKROOM_REDIS and MARKROOM_WORKER_SECRET as they are on the server.'
    );
  }
  logNodeReports();
  useCores(cores);
  const handBack = await receiveWork(settings);
  const stop = async (): Promise<void> => {
    // With Redis away nothing can be handed back, and the server has already taken the work over.
    await Promise.race([handBack(), wait(3000)]);
    await stopThreads();
    process.exit(0);
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
}
