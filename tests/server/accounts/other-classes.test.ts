import { requireStudent } from '#lib/server/access.ts';
import { createClass } from '#lib/server/accounts/classes.ts';
import { joinClass } from '#lib/server/accounts/join-codes.ts';
import { addStudents } from '#lib/server/accounts/register.ts';
import { resetPassword } from '#lib/server/accounts/slips.ts';
import {
  importRoster,
  previewRoster,
  receiveRoster
} from '#lib/server/exchange/importing/receiving.ts';
import { studentRecordOf } from '#lib/server/tasks/student-record.ts';
import { db } from '#lib/server/db/index.ts';
import { users } from '#lib/server/db/schema/accounts.ts';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { userOf } from '../school';
import { releasedMark } from '../students/scenes';

test('adding another class’s student gives a teacher no hold over their account or their past', async () => {
  const { teacher, colleague, student } = releasedMark();
  const details = { email: 'ada@hill.example', groups: { Gender: 'F' } };
  db.update(users).set(details).where(eq(users.id, student.id)).run();
  const before = userOf(student.id);
  const group = createClass(colleague, 'Chess club');
  addStudents(colleague, group, details.email);

  expect(studentRecordOf(requireStudent(colleague, student.id, 'view'), colleague).entries).toEqual(
    []
  );
  expect(() => requireStudent(colleague, student.id, 'change')).toThrow();
  await expect(resetPassword(colleague, group, student.id)).rejects.toThrow('another class');

  const list = new File([`Email,Student number,Gender\n${details.email},77,M`], 'list.csv');
  const url = new URL(`http://localhost/?upload=${await receiveRoster(group, colleague, [list])}`);
  expect((await previewRoster(group, colleague, url))!.changes).toEqual([]);
  await importRoster(group, colleague, url.searchParams);
  expect(userOf(student.id)).toEqual(before);

  expect(requireStudent(teacher, student.id, 'change').id).toBe(student.id);
  joinClass(student, group);
  expect(requireStudent(colleague, student.id, 'change').id).toBe(student.id);
});
