import { requireTask } from '#lib/server/access.ts';
import { db } from '#lib/server/db/index.ts';
import { marks } from '#lib/server/db/schema/marking.ts';
import { drafts } from '#lib/server/db/schema/work.ts';
import { responsesOf } from '#lib/server/markers/evidence.ts';
import { progressOf, releaseMarks } from '#lib/server/marking/release.ts';
import { releasedResults } from '#lib/server/marking/results.ts';
import { releasesOf, withdrawRelease } from '#lib/server/marking/withdrawal.ts';
import { copyTask, editTask, revisionOf } from '#lib/server/tasks/editing.ts';
import { listTasks } from '#lib/server/tasks/listing.ts';
import { deleteTask, takeBack } from '#lib/server/tasks/removal.ts';
import { catchUp } from '#lib/server/tasks/rubric-change.ts';
import { setToClasses } from '#lib/server/tasks/set-to-classes.ts';
import { assignmentsOf, findAssignment, findTask } from '#lib/server/tasks/task.ts';
import { describe, expect, test } from 'vitest';
import { allScores, essays, headOfAnotherDepartment, openSchool, standingOf } from '../school';
import { edit, fieldsOf, listing, skipScreening } from './edits';

const { criteria } = essays.task;
const [first, ...rest] = criteria;
const doubled = criteria.map((one) => ({
  ...one,
  min: 2 * one.min,
  max: 2 * one.max,
  descriptors: {}
}));

function markedClass() {
  const school = openSchool();
  const handed = school.handIn(essays.responses.slice(0, 4));
  handed.markAll();
  return { ...school, ...handed, before: handed.ids.map(standingOf) };
}

describe('changing a rubric', () => {
  test('is previewed before anything is saved, and consent to one change is not consent to another', () => {
    const { task, teacher } = markedClass();
    const revision = revisionOf(task);
    const preview = editTask(
      task,
      teacher,
      fieldsOf(task.id, { title: 'New', criteria: doubled }),
      { revision }
    )!;
    expect(preview).toMatchObject({ depth: 'scale', marked: 4, released: [] });
    const consent = { revision, previewed: preview.token, carryOver: 'again' } as const;
    const other = editTask(task, teacher, fieldsOf(task.id, { criteria: rest }), consent)!;
    expect(other.differences).toContain(`${first.name} is removed.`);
    expect(findTask(task.id)).toEqual(task);
  });

  test('keeps every mark when it only rewords', () => {
    const { task, teacher, ids, before } = markedClass();
    expect(
      edit(task.id, teacher, { criteria: [{ ...first, name: 'Content' }, ...rest] })!.depth
    ).toBe('wording');
    expect(findTask(task.id)!.rubric).toMatchObject({ version: 2, scale: 1 });
    expect(ids.map(standingOf)).toEqual(before);
  });

  test('works totals out again for a new weight', () => {
    const { task, teacher, ids, before } = markedClass();
    edit(task.id, teacher, { criteria: [{ ...first, weight: first.weight + 1 }, ...rest] });
    expect(standingOf(ids[0]).total).toBe(before[0].total! + before[0].scores[first.key].score);
  });

  test('to a new scale saves nothing until it is told what to do with marks', () => {
    const { task, teacher } = markedClass();
    expect(() => edit(task.id, teacher, { title: 'New', criteria: doubled })).toThrow(
      'Choose what happens'
    );
    expect(findTask(task.id)).toEqual(task);
  });

  test('can convert marks, which then train a marker but do not judge one', () => {
    const { task, teacher, head, ids, before } = markedClass();
    edit(task.id, head, { criteria: doubled }, 'convert');
    expect(ids.map((id) => standingOf(id).total)).toEqual(before.map(({ total }) => 2 * total!));
    expect(
      db
        .select()
        .from(marks)
        .all()
        .map(({ personId }) => personId)
    ).toEqual(Array(8).fill(teacher.id));
    const [response] = responsesOf(findTask(task.id)!);
    expect(response.scores[first.key]).toBe(2 * before[0].scores[first.key].score);
    expect(response.evidence).toEqual({});
  });

  test('leaves a new criterion to be marked, never at zero', () => {
    const { task, teacher, ids, before, mark } = markedClass();
    edit(
      task.id,
      teacher,
      { criteria: [...criteria, { ...first, key: 'voice', name: 'Voice' }] },
      'convert'
    );
    expect(standingOf(ids[0])).toMatchObject({ need: 'mark', total: null });
    mark(ids[0], { voice: first.max });
    expect(standingOf(ids[0]).total).toBe(before[0].total! + first.max * first.weight);
  });

  test('can send work back to be marked, keeping the old marks', () => {
    const { task, teacher, ids } = markedClass();
    edit(task.id, teacher, { criteria: doubled }, 'again');
    for (const id of ids) expect(standingOf(id)).toMatchObject({ need: 'mark', total: null });
    expect(db.select().from(marks).all()).toHaveLength(4);
  });

  test('can let a marked class finish on the old scale while an unmarked one moves', () => {
    const { task, teacher, ids, before, handIn } = markedClass();
    const unmarked = handIn(essays.responses.slice(4, 6));
    edit(task.id, teacher, { criteria: doubled }, 'keep');
    expect(ids.map(standingOf)).toEqual(before);
    expect(standingOf(unmarked.ids[0]).outOf).toBe(2 * before[0].outOf);
  });

  test.each([
    ['scale', doubled],
    ['weight', [{ ...first, weight: 5 }, ...rest]],
    ['order', [...rest, first]]
  ])('leaves a released class as it was when the %s changes', (_, changed) => {
    const { task, teacher, assignment, ids, mark } = markedClass();
    skipScreening();
    releaseMarks(assignment, teacher);
    const before = [ids.map(standingOf), releasedResults(ids)];
    expect(edit(task.id, teacher, { criteria: changed })!.released).toEqual(['8X']);
    expect([ids.map(standingOf), releasedResults(ids)]).toEqual(before);

    mark(ids[0], allScores(first.min));
    releaseMarks(findAssignment(assignment.id)!, teacher);
    expect(releasedResults(ids).get(ids[0])!.rubricId).toBe(task.rubric.id);
  });

  test('reaches a class that kept the old one only once its release is withdrawn', () => {
    const { task, teacher, assignment, ids, before } = markedClass();
    skipScreening();
    releaseMarks(assignment, teacher);
    edit(task.id, teacher, { criteria: doubled });
    expect(() => catchUp(assignment, teacher, 'convert')).toThrow('Withdraw the release first');
    const releaseId = releasesOf(assignment.id)[0].id;
    withdrawRelease(findAssignment(assignment.id)!, teacher, { releaseId, reason: 'Wrong scale.' });
    catchUp(assignment, teacher, 'convert');
    expect(standingOf(ids[0]).total).toBe(2 * before[0].total!);
    expect(progressOf(assignment.id).ready).toBe(4);
  });
});

test('an edit that would overwrite a colleague’s is refused', () => {
  const { task, teacher, head } = openSchool();
  edit(task.id, head, { prompt: 'A better prompt.' });
  const late = () =>
    editTask(task, teacher, fieldsOf(task.id, { prompt: 'Mine.' }), { revision: revisionOf(task) });
  expect(late).toThrow('Someone has changed this task');
});

test('a shared task can be copied by a colleague, and an unshared one is not seen', () => {
  const { task, teacher, colleague } = markedClass();
  const titles = (user = colleague, whose: 'mine' | 'department' = 'department') =>
    listTasks(user, whose, listing()).tasks.map(({ title, classes }) => [title, classes.length]);
  expect(titles()).toEqual([[task.title, 0]]);
  expect(titles(teacher, 'mine')).toEqual([[task.title, 1]]);
  expect(titles(headOfAnotherDepartment())).toEqual([]);

  const copy = copyTask(requireTask(colleague, task.id, 'view'), colleague);
  expect(copy).toMatchObject({ ownerId: colleague.id, criteria, prompt: task.prompt });
  expect(assignmentsOf(copy.id)).toEqual([]);
  edit(task.id, teacher, { isShared: false });
  expect(titles()).toEqual([]);
});

test('a task is set to all the chosen classes or none, and never twice to one', () => {
  const { task, teacher } = openSchool();
  const [made] = setToClasses(task, teacher, { chosen: [], newClass: '9C', settings: {} });
  const again = () =>
    setToClasses(task, teacher, { chosen: [made.class], newClass: '9D', settings: {} });
  expect(again).toThrow('9C already has this task');
  expect(assignmentsOf(task.id).map((one) => one.class.name)).toEqual(['9C']);
});

test('a task can be taken back and deleted, but not once a student has written a word', () => {
  const { task, teacher, assignment, studentIds } = markedClass();
  expect(() => takeBack(assignment, teacher)).toThrow('A student has begun');
  const copy = copyTask(task, teacher);
  const [set] = setToClasses(copy, teacher, { chosen: [assignment.class], settings: {} });
  expect(() => deleteTask(copy, teacher)).toThrow('has classes');
  db.insert(drafts)
    .values({
      assignmentId: set.id,
      studentId: studentIds[0],
      revision: 1,
      tab: 'one',
      text: 'Once'
    })
    .run();
  expect(() => takeBack(set, teacher)).toThrow('A student has begun');

  db.update(drafts).set({ text: '' }).run();
  takeBack(set, teacher);
  deleteTask(copy, teacher);
  expect(findTask(copy.id)).toBeUndefined();
});
