import { requireDepartment } from '#lib/server/access.ts';
import { audit } from '#lib/server/audit/record.ts';
import { countTrail, readTrail } from '#lib/server/audit/trail.ts';
import { expect, test } from 'vitest';
import { openSchool, userOf } from './school';

test('the trail is searched by what it shows, with no wildcards and no student’s name', () => {
  const { task, teacher, head, handIn } = openSchool();
  const student = userOf(handIn().studentIds[0]);
  const act = { task, action: 'task.edited' } as const;
  audit([
    { ...act, by: teacher, summary: 'quaffed 10% more' },
    { ...act, by: student, summary: 'quaffed 100 more!' },
    { ...act, by: null, summary: 'quaffed no_more' }
  ]);
  const department = requireDepartment(head);
  function search(words: string) {
    const filter = { words: `QUAFF ${words}`, hasMarks: true };
    const found = readTrail(department, filter).map(({ actor }) => actor);
    expect(countTrail(department, filter)).toBe(found.length);
    return found;
  }

  expect(search(task.title)).toEqual(['Markroom', 'A student', teacher.name]);
  for (const words of [teacher.name, '10%']) expect(search(words)).toEqual([teacher.name]);
  for (const words of ['student', '!']) expect(search(words)).toEqual(['A student']);
  for (const words of ['markroom', '_more']) expect(search(words)).toEqual(['Markroom']);
  expect(search(student.name)).toEqual([]);
});
