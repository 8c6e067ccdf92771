import { InputError } from '#lib/input-error.ts';
import { doChore, mostRowsInline } from '#lib/server/chores/run.ts';
import { eraseStudent } from '#lib/server/data/erasure.ts';
import { isScrubOwed } from '#lib/server/data/scrub.ts';
import { databaseFile } from '#lib/server/db/files.ts';
import { db } from '#lib/server/db/index.ts';
import { users } from '#lib/server/db/schema/accounts.ts';
import { isWritable, takeTurnToWrite, untilWritable } from '#lib/server/db/turns.ts';
import { exportMarks } from '#lib/server/exchange/exporting/mark-sheet.ts';
import { listStudents } from '#lib/server/exchange/students.ts';
import { writeCsv } from '#lib/server/exchange/writing/sheet.ts';
import { latestJob } from '#lib/server/jobs/queue.ts';
import { jobsFinished, startJobs } from '#lib/server/jobs/runner.ts';
import { inPost } from '#lib/server/markers/in-post.ts';
import { progressOf } from '#lib/server/marking/release.ts';
import { addResponses } from '#lib/server/marking/responses.ts';
import { eq } from 'drizzle-orm';
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openClass, stored } from '../exchange/class';
import { openSchool, openTrainedSchool } from '../school';

const size = mostRowsInline + 1;

test('a large import, release and export leave this thread free, and are all or nothing', async () => {
  const { offer, assignment, task, teacher, head, folder } = openClass(['Wilma Quorvname']);
  const keys = task.criteria.map(({ key }) => key);
  const file = writeCsv([
    ['name', 'text', ...keys],
    ...Array.from({ length: size }, (_, at) =>
      at === 0 ? ['Wilma Quorvname', 'Quorvessay', 2, 2, 2, 2] : ['', `Essay ${at}`, 3, 3, 3, 3]
    )
  ]);
  const preview = await offer({ 'work.csv': file }, 'blind=yes');
  expect(preview.paging.total).toBe(size);

  await expect((await offer({ 'work.csv': file })).confirm()).rejects.toThrow(
    new InputError('Say first whether these marks were given blind.')
  );
  const { confirm } = await offer({ 'work.csv': file }, 'blind=yes');
  db.$client.exec(`create trigger last_step before insert on audit_entries
    when new.action = 'responses.imported' begin select raise(abort, 'Refused'); end`);
  await expect(confirm()).rejects.toMatchObject({ code: 'SQLITE_CONSTRAINT_TRIGGER' });
  expect(stored()).toEqual([]);
  db.$client.exec('drop trigger last_step');

  const importing = confirm();
  while (isWritable()) await nextTurn();
  const seen = new Set();
  for (; !isWritable(); await nextTurn()) seen.add(progressOf(assignment.id).marked);
  await importing;
  expect(seen.add(size)).toEqual(new Set([0, size]));

  db.$client.exec('update responses set is_screened = 1');
  expect(await doChore('releaseMarks', assignment, teacher)).toBe(size);
  expect(await doChore('exportMarks', assignment, teacher, 'csv')).toBe(
    await exportMarks(assignment, teacher, 'csv')
  );

  // The threads' connections must leave no stale copies either.
  eraseStudent(head, db.select().from(users).where(eq(users.role, 'student')).get()!);
  expect(isScrubOwed()).toBe(false);
  expect(readFileSync(databaseFile(folder), 'latin1')).not.toContain('Quorv');
});

test('hiring and firing on a large task leave this thread free', async () => {
  const { marker, task, teacher, handIn } = await openTrainedSchool();
  const { assignment } = handIn([]);
  addResponses(
    assignment,
    Array.from({ length: size }, (_, at) => ({ text: `Essay ${at}`, origin: 'import' }))
  );
  async function offThread<Output>(chore: Promise<Output>) {
    await nextTurn().then(nextTurn);
    expect(isWritable()).toBe(false);
    return chore;
  }

  const criteria = task.criteria.map(({ key }) => key);
  const hiring = { post: 'assistant', criteria } as const;
  const hired = await offThread(doChore('hireMarker', marker, teacher, hiring));
  expect(inPost(task.id)).toEqual([hired]);
  await offThread(
    doChore('endAppointment', hired, { by: teacher, ending: 'fired', reason: 'No.' })
  );
  expect(inPost(task.id)).toEqual([]);
});

test('a large roster is imported on a thread, and only once', async () => {
  const { offerRoster, group } = openClass([]);
  const names = Array.from({ length: size }, (_, at) => [`Pupil ${at}`, `p${at}@hill.example`]);
  const files = { 'list.csv': writeCsv([['Name', 'Email'], ...names]) };
  const { changes, confirm } = await offerRoster(files);
  expect(changes).toEqual([`Add ${size} new students to 8X, with no password yet.`]);

  const importing = Promise.all([confirm(), confirm()]);
  while (isWritable()) await nextTurn();
  await importing;
  expect(listStudents(group.id)).toHaveLength(size);
});

test('writes and jobs wait for a long write, and go before the next one', async () => {
  const { task, handIn } = openSchool();
  handIn();
  const order: string[] = [];
  const { promise: held, resolve: release } = Promise.withResolvers<void>();
  const first = takeTurnToWrite(() => held.then(() => Promise.reject(new Error('Refused'))));
  const second = takeTurnToWrite(async () => order.push('second'));
  while (isWritable()) await nextTurn();
  const short = untilWritable().then(() => order.push('short'));
  startJobs();
  await nextTurn();
  expect([order, latestJob(task.id, 'screen')!.state]).toEqual([[], 'queued']);

  release();
  await Promise.all([expect(first).rejects.toThrow('Refused'), second, short]);
  expect(order).toEqual(['short', 'second']);
  await jobsFinished();
  expect(latestJob(task.id, 'screen')!.state).toBe('done');
});
