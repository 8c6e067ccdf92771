import Database from 'better-sqlite3';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { scratchFolder, startServer } from '../server-process';

/**
 * Makes the sample school once, with its jobs finished, for each test to copy. To keep it between
 * runs, set MARKROOM_TEST_DEMO to a folder.
 */
export default async function makeSampleSchool() {
  const isKept = 'MARKROOM_TEST_DEMO' in process.env;
  const folder = (process.env.MARKROOM_TEST_DEMO ??= scratchFolder());
  const server = await startServer(folder, ['--demo']);
  const database = new Database(join(folder, 'markroom.db'), { readonly: true });
  const unfinished = database.prepare("select 1 from jobs where state in ('queued', 'running')");
  while (unfinished.get()) await wait(200);
  database.close();
  await server.stop();
  return () => isKept || rmSync(folder, { recursive: true });
}
