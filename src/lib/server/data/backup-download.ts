import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { audit } from '../audit/record';
import { doChore } from '../chores/run';
import { db, transactionInTurn } from '../db';
import { makePrivateFolder } from '../db/files';
import type { User } from '../db/schema/accounts';
import { backupName } from './backup';

/** Beside the database, since the system's own temporary folder may be small or shared. */
const downloadsFolder = (): string => join(dirname(db.$client.name), 'downloads');

/** Removes copies that a stopped server was still sending. */
export function clearDownloads(): void {
  rmSync(downloadsFolder(), { recursive: true, force: true });
}

export async function downloadBackup(by: User): Promise<Response> {
  makePrivateFolder(downloadsFolder());
  const folder = mkdtempSync(join(downloadsFolder(), 'backup-'));
  const name = backupName();
  const file = join(folder, name);
  const discard = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    await doChore('copySchool', file);
    await transactionInTurn(() =>
      audit({ by, action: 'school.backed-up', summary: 'downloaded a backup' })
    );
  } catch (error) {
    await discard();
    throw error;
  }
  const headers = {
    'content-type': 'application/vnd.sqlite3',
    'content-disposition': `attachment; filename="${name}"`,
    'content-length': String(statSync(file).size)
  };
  const bytes = createReadStream(file).once('close', discard);
  return new Response(Readable.toWeb(bytes) as ReadableStream, { headers });
}
