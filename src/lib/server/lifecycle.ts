import { InputError } from '#lib/input-error.ts';
import { isNull } from 'drizzle-orm';
import { findSchool } from './accounts/school';
import { openSetup } from './accounts/setup';
import { findProvider } from './accounts/single-sign-on';
import { clearDownloads } from './data/backup-download';
import { explainStorageFault } from './data/disk';
import { scrubIfOwed } from './data/scrub';
import { closeDatabase, db, openDatabase } from './db';
import { lockFolder } from './db/files';
import { appointments } from './db/schema/markers';
import { untilWritable } from './db/turns';
import { openDemo } from './demo/open';
import { memoryEvents } from './jobs/memory';
import { findRedis } from './jobs/remote/settings';
import { startJobs, stopJobs } from './jobs/runner';
import { connectWorkers, disconnectWorkers } from './jobs/workers';
import { log, logNodeReports } from './log';
import { endOutdated } from './markers/appointments';
import { findTask } from './tasks/task';

/** Opens the school that `markroom serve` named in the environment, and starts its jobs. */
export async function startSchool(): Promise<void> {
  const folder = process.env.MARKROOM_DATA ?? 'data';
  // A mistake in these settings is reported now, and not at the first sign-in.
  findProvider();
  const redis = findRedis();
  const unlock = explainStorageFault(`${folder} could not be opened`, () => {
    const unlock = lockFolder(folder);
    openDatabase(folder);
    clearDownloads();
    return unlock;
  });
  if (process.env.MARKROOM_DEMO) {
    await openDemo(folder);
  } else if (findSchool()?.isDemo) {
    throw new InputError(
      `${folder} holds the sample school. Add --demo, or choose another folder.`
    );
  }

  const inPost = db
    .selectDistinct({ id: appointments.taskId })
    .from(appointments)
    .where(isNull(appointments.endedAt));
  for (const { id } of inPost.all()) endOutdated(findTask(id)!);
  scrubIfOwed();
  if (redis) await connectWorkers(redis);
  startJobs();

  if (!findSchool()) {
    const link = `${process.env.MARKROOM_ADDRESS}${openSetup()}`;
    console.log(`To set up your school and make its first account, open this link:\n${link}`);
  }

  logNodeReports();
  memoryEvents.on('release', () => db.$client.open && db.$client.pragma('shrink_memory'));
  process.once('sveltekit:shutdown', async () => {
    await stopJobs();
    await untilWritable();
    await disconnectWorkers();
    closeDatabase();
    unlock();
    log.info('Markroom stopped');
  });
}
