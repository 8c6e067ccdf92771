import { InputError } from '$lib/input-error';
import { findSchool } from './accounts/school';
import { closeDatabase, db, openDatabase } from './db';
import { openDemo } from './demo/open';
import { startJobs, stopJobs } from './jobs/runner';
import { endOutdated } from './markers/appointments';
import { findTask } from './tasks/task';
import { appointments } from './db/schema/markers';
import { isNull } from 'drizzle-orm';

/** Opens the school that `markroom serve` named in the environment, and starts its jobs. */
export async function startSchool(): Promise<void> {
  const folder = process.env.MARKROOM_DATA ?? 'data';
  openDatabase(folder);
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
  startJobs();

  process.once('sveltekit:shutdown', async () => {
    await stopJobs();
    closeDatabase();
  });
}
