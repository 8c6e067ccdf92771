import Database from 'better-sqlite3';
import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { audit } from '../audit/record';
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

/** Copies a few pages at a time, so that the server goes on answering meanwhile. */
export async function downloadBackup(by: User): Promise<Response> {
  makePrivateFolder(downloadsFolder());
  const folder = mkdtempSync(join(downloadsFolder(), 'backup-'));
  const file = join(folder, backupName());
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    await db.$client.backup(file);
    // Without a write-ahead log, the copy can be read from a read-only drive.
    new Database(file).exec('pragma journal_mode = DELETE').close();
    await transactionInTurn(() =>
      audit({ by, action: 'school.backed-up', summary: 'downloaded a backup' })
    );
  } catch (error) {
    discard();
    throw error;
  }
  const headers = {
    'content-type': 'application/vnd.sqlite3',
    'content-disposition': `attachment; filename="${backupName()}"`,
    'content-length': String(statSync(file).size)
  };
  const bytes = createReadStream(file).once('close', discard);
  return new Response(Readable.toWeb(bytes) as ReadableStream, { headers });
}
