import { db } from '#lib/server/db/index.ts';
import { responses } from '#lib/server/db/schema/responses.ts';
import { makeClass } from '#lib/server/demo/people.ts';
import { progressOf, releaseMarks } from '#lib/server/marking/release.ts';
import { releasedResults } from '#lib/server/marking/results.ts';
import { settleTask } from '#lib/server/marking/settle.ts';
import { releasesOf, withdrawRelease } from '#lib/server/marking/withdrawal.ts';
import { distributionOf, finishedMarks } from '#lib/server/tasks/distribution.ts';
import { journeyOf } from '#lib/server/tasks/journey.ts';
import { nextStep } from '#lib/server/tasks/next-step.ts';
import { arrange, recordPaper, registerOf } from '#lib/server/tasks/register.ts';
import { listResponses } from '#lib/server/tasks/response-list.ts';
import { schoolTime } from '#lib/server/tasks/settings.ts';
import { arrangeAccess, studentRecordOf } from '#lib/server/tasks/student-record.ts';
import { findAssignment, setTask } from '#lib/server/tasks/task.ts';
import { describe, expect, test } from 'vitest';
import { allScores, essays, openSchool, standingOf, userOf } from '../school';
import { alter, appealAgainst, listing, skipScreening } from './edits';

const [first] = essays.task.criteria;
const hour = 60 * 60_000;

function smallClass(settings = {}) {
  const school = openSchool();
  return { ...school, ...school.handIn(essays.responses.slice(0, 4), settings) };
}

function releasedClass() {
  const school = smallClass();
  school.markAll();
  skipScreening();
  releaseMarks(school.assignment, school.teacher);
  return school;
}

describe('the list of responses', () => {
  test('holds no name before release, and cannot be searched by one', () => {
    const { assignment, work, teacher, markAll } = smallClass();
    const search = listing(`search=${work[0].student}`);
    markAll();
    const sent = JSON.stringify(listResponses(assignment, teacher, listing()));
    for (const { student } of work) expect(sent).not.toContain(student);
    expect(listResponses(assignment, teacher, search).responses).toEqual([]);

    skipScreening();
    releaseMarks(assignment, teacher);
    expect(listResponses(assignment, teacher, search).responses).toMatchObject([
      { name: work[0].student }
    ]);
  });

  test('gives no first mark away to a second marker, by its rows or its filters', () => {
    const { assignment, teacher, markAll } = smallClass({ doubleShare: 1 });
    markAll();
    expect(listResponses(assignment, teacher, listing()).responses.map(({ mark }) => mark)).toEqual(
      Array(4).fill(undefined)
    );
    expect(
      listResponses(assignment, teacher, listing(`criterion=${first.key}&below=99`)).responses
    ).toEqual([]);
    expect(finishedMarks(assignment.id, teacher)).toEqual([]);
  });

  test('opens just the responses behind each bar of the chart', () => {
    const { teacher, assignment, task, markAll } = smallClass();
    markAll();
    for (const { from, below, byPerson } of distributionOf(
      task.rubric,
      finishedMarks(assignment.id, teacher)
    )!.bars) {
      expect(
        listResponses(assignment, teacher, listing(`from=${from}&below=${below}`)).paging.total
      ).toBe(byPerson);
    }
  });
});

test('a release passes over a mark that an appeal has frozen', () => {
  const { assignment, teacher, colleague, ids, mark } = releasedClass();
  const before = releasedResults(ids).get(ids[0]);
  for (const id of ids.slice(0, 2)) mark(id, allScores(first.max));
  appealAgainst(ids[0], colleague);
  expect(progressOf(assignment.id).ready).toBe(1);
  expect(releaseMarks(assignment, teacher)).toBe(1);
  expect(releasedResults(ids).get(ids[0])).toEqual(before);
});

describe('withdrawing a release', () => {
  const withdraw = ({ assignment, teacher }: ReturnType<typeof smallClass>) =>
    withdrawRelease(assignment, teacher, {
      releaseId: releasesOf(assignment.id)[0].id,
      reason: 'Too soon.'
    });

  test('hides the marks and keeps them ready to release again', () => {
    const school = releasedClass();
    expect(withdraw(school)).toBe(4);
    expect(releasedResults(school.ids).size).toBe(0);
    expect(() => withdraw(school)).toThrow('already been withdrawn');
    expect(releaseMarks(school.assignment, school.teacher)).toBe(4);
  });

  test('leaves an appealed mark standing, with its date', () => {
    const school = releasedClass();
    const [appealed] = school.ids;
    const { id, releasedAt } = releasedResults(school.ids).get(appealed)!;
    appealAgainst(appealed, school.colleague);
    expect(withdraw(school)).toBe(3);
    expect([...releasedResults(school.ids).values()]).toMatchObject([{ id, releasedAt }]);
    expect(() => withdraw(school)).toThrow('appealed cannot be withdrawn');
  });

  test('cannot reach another assignment’s', () => {
    const { assignment, teacher, handIn, ids } = releasedClass();
    const other = handIn(essays.responses.slice(4, 5)).assignment;
    const releaseId = releasesOf(assignment.id)[0].id;
    expect(() => withdrawRelease(other, teacher, { releaseId, reason: 'No.' })).toThrow();
    expect(releasedResults(ids).size).toBe(4);
  });
});

describe('settings', () => {
  test('read a due date in the school’s zone, on both sides of a clock change', () => {
    openSchool();
    expect(schoolTime.parse('2027-03-27T16:00')).toEqual(new Date('2027-03-27T16:00Z'));
    expect(schoolTime.parse('2027-03-28T16:00')).toEqual(new Date('2027-03-28T15:00Z'));
    for (const bad of ['2027-02-30T16:00', 'soon', '2027-03-28T16:00:00Z']) {
      expect(schoolTime.safeParse(bad).success).toBe(false);
    }
  });

  test('take effect on marked work at once', () => {
    const { assignment, teacher, markAll } = smallClass();
    markAll();
    expect(() =>
      alter(assignment.id, teacher, { doubleShare: 0.5, doubleResolution: 'sum' })
    ).toThrow('every response');
    alter(assignment.id, teacher, { doubleShare: 1, doubleResolution: 'sum' });
    expect(progressOf(assignment.id)).toMatchObject({ second: 4, marked: 0 });
  });

  test('cannot alter released marks, or shorten the time to appeal them', () => {
    const { assignment, teacher } = releasedClass();
    expect(() => alter(assignment.id, teacher, { doubleShare: 1 })).toThrow(
      'Withdraw the release first'
    );
    expect(() => alter(assignment.id, teacher, { appealDays: 1 })).toThrow('but not less');
    alter(assignment.id, teacher, { appealDays: 14 });
    expect(findAssignment(assignment.id)!.appealDays).toBe(14);
  });
});

describe('arrangements', () => {
  test('a moved deadline or an extension decides afresh what is late', () => {
    const { assignment, teacher, studentIds } = smallClass();
    const lateness = () =>
      db
        .select()
        .from(responses)
        .all()
        .map(({ isLate }) => isLate);
    alter(assignment.id, teacher, { dueAt: new Date(Date.now() - hour) });
    expect(lateness()).toEqual([true, true, true, true]);
    const extend = (hours: number) =>
      arrange(findAssignment(assignment.id)!, teacher, studentIds[0], {
        extendedTo: new Date(Date.now() + hours * hour),
        attendance: null
      });
    expect(() => extend(-2)).toThrow('after the class’s due date');
    extend(1);
    expect(lateness()).toEqual([false, true, true, true]);
  });

  test('an absent student has no mark, not a zero, and gets it back if that was a mistake', () => {
    const { assignment, task, teacher, studentIds, ids, markAll } = smallClass();
    markAll();
    const before = standingOf(ids[0]);
    arrange(assignment, teacher, studentIds[0], { extendedTo: null, attendance: 'absent' });
    expect(distributionOf(task.rubric, finishedMarks(assignment.id, teacher))!.marks).toBe(3);
    expect(studentRecordOf(userOf(studentIds[0]), teacher).entries).toMatchObject([
      { state: 'absent' }
    ]);
    arrange(assignment, teacher, studentIds[0], { extendedTo: null, attendance: null });
    expect(standingOf(ids[0])).toEqual(before);
  });

  test('cannot excuse a student who has seen a mark, or touch one from outside the class', () => {
    const { assignment, teacher, studentIds, head } = releasedClass();
    const excuse = (id: number) =>
      arrange(assignment, teacher, id, { extendedTo: null, attendance: 'excused' });
    expect(() => excuse(studentIds[0])).toThrow('already been shown a mark');
    expect(() => excuse(head.id)).toThrow('no longer in this class');
  });

  test('work on paper is marked and released with no text, and never replaces typed work', () => {
    const { task, teacher, mark } = openSchool();
    const group = makeClass('8P', [teacher], ['Ada Lin', 'Ben Osei']);
    const assignment = setTask(task, group, teacher);
    const ada = group.students.get('Ada Lin')!;
    const [id] = recordPaper(assignment, teacher, [ada]);
    skipScreening();
    expect(registerOf(assignment).map(({ work }) => work)).toEqual(['paper', null]);
    expect(listResponses(assignment, teacher, listing()).responses).toMatchObject([
      { name: 'Ada Lin', need: 'mark' }
    ]);
    expect(() => recordPaper(assignment, teacher, [ada])).toThrow('already handed in');
    mark(id, allScores(first.max));
    expect(releaseMarks(assignment, teacher)).toBe(1);
  });

  test('an exemption shrinks what an unreleased total is out of, and spares a released one', () => {
    const { teacher, task, studentIds, ids, assignment, markAll } = smallClass();
    const exempt = (at: number, keys: string[]) =>
      arrangeAccess(userOf(studentIds[at]), teacher, {
        isAlwaysMarkedByPerson: false,
        exempt: keys
      });
    markAll();
    exempt(0, [first.key]);
    expect(standingOf(ids[0]).outOf).toBe(standingOf(ids[1]).outOf - first.max * first.weight);

    skipScreening();
    releaseMarks(assignment, teacher);
    const before = ids.map(standingOf);
    exempt(0, []);
    exempt(1, [first.key]);
    settleTask(task.id);
    expect(ids.map(standingOf)).toEqual(before);
  });
});

test('a student’s record shows released marks only, and only from the viewer’s classes', () => {
  const { assignment, teacher, colleague, studentIds, ids, markAll } = smallClass();
  const student = userOf(studentIds[0]);
  markAll();
  expect(
    studentRecordOf(student, teacher).entries.map(({ state, result }) => [state, result])
  ).toEqual([['handed-in', undefined]]);
  skipScreening();
  releaseMarks(assignment, teacher);
  expect(studentRecordOf(student, teacher).entries[0].result).toMatchObject({
    total: standingOf(ids[0]).total
  });
  expect(studentRecordOf(student, colleague).entries).toEqual([]);
});

test('the next step leads from collecting to appeals', () => {
  const { task, teacher, colleague, handIn } = openSchool();
  const step = (id: number) => nextStep(journeyOf(findAssignment(id)!));
  expect(step(setTask(task, makeClass('8E', [teacher], []), teacher).id).stage).toBe('collect');
  const waiting = handIn(essays.responses.slice(30, 40)).assignment;
  expect(step(waiting.id).stage).toBe('sample');

  const { assignment, ids, markAll } = handIn(essays.responses.slice(0, 30));
  markAll();
  expect(step(waiting.id).title).toBe('Candidates are in training');
  expect(step(assignment.id).title).toBe('Release 30 marks');
  skipScreening();
  releaseMarks(assignment, teacher);
  appealAgainst(ids[0], colleague);
  expect(step(assignment.id).title).toBe('1 appeal to answer');
});
