import { seededRandom } from '#lib/scoring/random.ts';
import { backUp, restore } from '#lib/server/data/backup.ts';
import { eraseStudent } from '#lib/server/data/erasure.ts';
import { isScrubOwed, scrubRetryDelay } from '#lib/server/data/scrub.ts';
import { insertAll } from '#lib/server/db/bulk.ts';
import { users } from '#lib/server/db/schema/accounts.ts';
import { drafts } from '#lib/server/db/schema/work.ts';
import { databaseFile } from '#lib/server/db/files.ts';
import { closeDatabase, db, openDatabase, transaction } from '#lib/server/db/index.ts';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../server-process';
import { openSchool, userOf } from '../school';
import { bytesIn } from './busy-school';

/** Drafts that grow in no order, so that rows are moved from page to page many times over. */
function churn(assignmentId: number): number[] {
  const random = seededRandom(1);
  const ids = insertAll(
    users,
    Array.from({ length: 400 }, () => ({ name: 'Student', role: 'student' as const }))
  );
  transaction(() => {
    for (let save = 0; save < 2000; save++) {
      const studentId = ids[Math.floor(random() * ids.length)];
      const text = `quorv${studentId}. `.repeat(1 + random() * (save / 20));
      db.insert(drafts)
        .values({ assignmentId, studentId, revision: save, tab: '', text })
        .onConflictDoUpdate({ target: [drafts.assignmentId, drafts.studentId], set: { text } })
        .run();
    }
  });
  return ids;
}

const writersIn = (folder: string) =>
  new Set(
    bytesIn(folder)
      .match(/(?<=quorv)\d+(?=\.)/g)!
      .map(Number)
  );

test.each(['as it grew', 'after a restore'])(
  'erasure leaves no copy of a row that moved between pages, in a database %s',
  (state) => {
    const school = openSchool();
    const ids = churn(school.handIn([]).assignment.id);
    const folder = state === 'as it grew' ? school.folder : scratchFolder();
    if (folder !== school.folder) {
      restore(backUp(school.folder, scratchFolder()), folder);
      closeDatabase();
      openDatabase(folder);
    }
    const before = writersIn(folder);
    const leavers = new Set(ids.filter((id) => id % 2 === 0));
    db.$client.pragma('synchronous = OFF');
    for (const id of leavers) eraseStudent(school.head, userOf(id));
    expect(before.intersection(leavers).size).toBeGreaterThan(190);
    expect(writersIn(folder)).toEqual(before.difference(leavers));
  }
);

test('traces that a running backup keeps on the disk are cleared when it ends', async () => {
  const { head, folder, handIn } = openSchool();
  const { studentIds } = handIn([{ student: 'Wilma Quorvname', text: 'Quorvessay' }] as never);
  const reader = new Database(databaseFile(folder), { readonly: true });
  reader.exec('begin; select * from users');
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  eraseStudent(head, userOf(studentIds[0]));
  await vi.advanceTimersByTimeAsync(scrubRetryDelay);
  expect(isScrubOwed()).toBe(true);
  expect(bytesIn(folder)).toContain('Quorvessay');

  reader.close();
  await vi.advanceTimersByTimeAsync(scrubRetryDelay);
  expect(isScrubOwed()).toBe(false);
  expect(bytesIn(folder)).not.toContain('Quorv');
});
