/**
 * With `secure_delete`, SQLite zeroes what is deleted and, from version 3.55, also the copies that
 * rows leave behind when they move between pages. So the file needs no rewriting after an erasure.
 */
import { and, desc, inArray, isNull } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db } from '../db';
import { auditEntries } from '../db/schema/records';
import { untilWritable } from '../db/turns';
import { log } from '../log';

export const scrubRetryDelay = 10_000;

/** Brings the zeroed pages into the file, and empties the write-ahead log of their older copies. */
function emptyLog(): boolean {
  const patience = db.$client.pragma('busy_timeout', { simple: true });
  // Waiting for a reader to finish would stop the whole server.
  db.$client.pragma('busy_timeout = 0');
  try {
    const isBlocked = db.$client.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
    return !isBlocked;
  } finally {
    db.$client.pragma(`busy_timeout = ${patience}`);
  }
}

/**
 * Clears the disk of what was erased. A full disk, or a reader such as a backup, can prevent it, so
 * it is owed, and tried again, until the audit trail says that it is done.
 */
export function scrubIfOwed(): void {
  if (!db.$client.open || !isScrubOwed()) return;
  try {
    if (emptyLog()) {
      audit({ by: null, action: 'school.scrubbed', summary: 'cleared erased data from the disk' });
      return;
    }
  } catch (error) {
    log.error({ err: error }, 'Erased data could not be cleared from the disk');
  }
  setTimeout(() => untilWritable().then(scrubIfOwed), scrubRetryDelay).unref();
}

export function isScrubOwed(): boolean {
  const latest = db
    .select({ action: auditEntries.action })
    .from(auditEntries)
    .where(
      and(
        isNull(auditEntries.departmentId),
        inArray(auditEntries.action, ['student.erased', 'school.scrubbed'])
      )
    )
    .orderBy(desc(auditEntries.id))
    .get();
  return latest?.action === 'student.erased';
}
