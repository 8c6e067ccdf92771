import { requireConcern } from '#lib/server/access.ts';
import { audit } from '#lib/server/audit/record.ts';
import { eraseStudent, erasurePreview } from '#lib/server/data/erasure.ts';
import {
  holdingsOn,
  impersonalTables,
  learnedTables,
  remarkTables
} from '#lib/server/data/holdings.ts';
import { exportStudent } from '#lib/server/data/student-export.ts';
import { db } from '#lib/server/db/index.ts';
import { notifications } from '#lib/server/db/schema/records.ts';
import { waitingRoom } from '#lib/server/exchange/waiting.ts';
import { jobsFinished, startJobs } from '#lib/server/jobs/runner.ts';
import { inPost } from '#lib/server/markers/in-post.ts';
import { findMarker, loadMarkerFile, markersOf } from '#lib/server/markers/markers.ts';
import { startTraining } from '#lib/server/markers/training.ts';
import { bankComment } from '#lib/server/marking/comments.ts';
import { acknowledgeConcern } from '#lib/server/concerns/reading.ts';
import { releasedResults } from '#lib/server/marking/results.ts';
import { latestJob } from '#lib/server/jobs/queue.ts';
import { getTableName } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { openSchool, userOf } from '../school';
import { bytesIn, openBusySchool, trace } from './busy-school';

const tracesIn = (text: string) => [...new Set(text.toLowerCase().match(trace))].sort();
const column = (query: string) => db.$client.prepare(query).pluck().all();

test('every table has a rule for export and erasure', () => {
  openSchool();
  const held = holdingsOn(1).map(({ table }) => table);
  const others = [...learnedTables, ...remarkTables, ...impersonalTables].map(getTableName);
  const tables = column(
    "select name from sqlite_schema where type = 'table' and name not in ('sqlite_sequence', '__drizzle_migrations')"
  );
  expect([...held.map(getTableName), ...others].sort()).toEqual(tables.sort());
  for (const table of others) {
    expect(column(`select "table" from pragma_foreign_key_list('${table}')`)).not.toContain(
      'responses'
    );
  }
});

test('all that is held on a student is exported, and erasure leaves none of it on disk', async () => {
  const school = await openBusySchool();
  const { head, teacher, task, student, classmate, marker, folder, response } = school;
  const words =
    'appeal checked comment draft essay first group handover label mail name note number question user';
  const exported = JSON.stringify(exportStudent(head, student));
  expect(tracesIn(exported)).toEqual(words.split(' ').map((word) => `quorv${word}`));
  expect(exported).not.toMatch(/passwordHash|tokenHash/);
  expect(exported).not.toContain(classmate.name);
  expect(tracesIn(JSON.stringify(exportStudent(head, classmate)))).toEqual([]);

  expect(() => eraseStudent(head, teacher)).toThrow('Only students');
  db.$client.exec('update concerns set acknowledged_at = null');
  expect(() => eraseStudent(head, student)).toThrow('safeguarding');
  acknowledgeConcern(requireConcern(head, school.concern.id), head, Infinity);
  expect(erasurePreview(student)).toMatchObject({
    responses: 2,
    markers: 1,
    inPost: [expect.any(String)]
  });
  bankComment(teacher, `Compare yours with ${student.name}’s.`);
  const uploads = waitingRoom();
  const ticket = uploads.hold([teacher.id, 1], response.text);
  const marks = column('select scores from marks');
  const results = releasedResults([response.id, school.classmateResponseId]);
  expect(bytesIn(folder)).toContain('Quorvessay');

  // This training has read the student's text by the time of the erasure.
  startTraining(task, teacher, [['additive']]);
  startJobs();
  await vi.waitUntil(() => latestJob(task.id, 'train')!.state === 'running', {
    interval: 1,
    timeout: 60_000
  });
  eraseStudent(head, student);

  expect(tracesIn(bytesIn(folder))).toEqual([]);
  expect(uploads.find([teacher.id, 1], ticket)).toBeUndefined();
  expect(userOf(student.id)).toMatchObject({ name: 'Erased student', isActive: false });
  expect(findMarker(marker.id)!.retiredAt).not.toBeNull();
  expect(loadMarkerFile(marker.id)).toBeUndefined();
  expect(inPost(task.id)).toEqual([]);
  expect(db.select().from(notifications).all().at(-1)!.link).toBe(`/tasks/${task.id}/candidates`);
  expect(column('select status from appeals')).toEqual(['withdrawn']);
  expect(column('select count(*) from studies')).toEqual([0]);
  expect(column('select scores from marks')).toEqual(marks);
  expect(results.size).toBe(2);
  expect(releasedResults([response.id, school.classmateResponseId])).toEqual(results);

  await jobsFinished();
  expect(column("select kind from jobs where state = 'failed'")).toEqual([]);
  expect(markersOf(task.id)[0]).toMatchObject({ retiredAt: null, marksLearned: 19 });
  expect(column('select count(*) from analyses')).toEqual([19]);
  expect(tracesIn(bytesIn(folder))).toEqual([]);
});

test('erasure takes a name out of remarks, and leaves longer names that contain it', () => {
  const { head, teacher, handIn } = openSchool();
  const { studentIds } = handIn([{ student: 'Sam Bell', text: 'An essay.' }] as never);
  const remarks = ['Sam Bell’s work', 'Sam Bells work', 'Sam Bellamy’s work'];
  for (const summary of remarks) {
    bankComment(teacher, summary);
    audit({ by: teacher, action: 'test.remarked', summary });
  }
  eraseStudent(head, userOf(studentIds[0]));
  expect(column('select text from banked_comments')).toEqual(['Sam Bellamy’s work']);
  expect(
    column("select summary from audit_entries where action = 'test.remarked' order by id")
  ).toEqual(['a student’s work', 'a student work', 'Sam Bellamy’s work']);
});
