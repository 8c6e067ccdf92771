import { InputError } from '#lib/input-error.ts';
import { eq } from 'drizzle-orm';
import { rmSync } from 'node:fs';
import { findSchool } from '../accounts/school';
import { audit } from '../audit/record';
import { closeDatabase, db, openDatabase } from '../db';
import { databaseFile } from '../db/files';
import { auditEntries } from '../db/schema/records';
import { tellStory } from './story';

const finished = 'demo.made';

/** Makes the sample school in the open database, unless it is already there. */
export async function openDemo(folder: string): Promise<void> {
  const school = findSchool();
  if (school && !school.isDemo) {
    throw new InputError(`${folder} holds a real school. The demo needs a folder of its own.`);
  }
  if (db.select().from(auditEntries).where(eq(auditEntries.action, finished)).get()) return;
  if (school) {
    // It was stopped while it was being made.
    closeDatabase();
    rmSync(databaseFile(folder));
    openDatabase(folder);
  }
  await tellStory();
  audit({ by: null, action: finished, summary: 'made the sample school' });
}
