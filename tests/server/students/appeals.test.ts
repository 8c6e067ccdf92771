import { requireAppeal, requireResponse } from '#lib/server/access.ts';
import { decideAppeal, markBlind, passAppealOn } from '#lib/server/appeals/deciding.ts';
import { fileAppeal, withdrawAppeal } from '#lib/server/appeals/filing.ts';
import { answerQuestion, askQuestion } from '#lib/server/appeals/questions.ts';
import { reviewOf } from '#lib/server/appeals/review.ts';
import { waitingFor } from '#lib/server/appeals/waiting.ts';
import { db } from '#lib/server/db/index.ts';
import { users } from '#lib/server/db/schema/accounts.ts';
import { comments } from '#lib/server/db/schema/desk.ts';
import { marks } from '#lib/server/db/schema/marking.ts';
import { auditEntries } from '#lib/server/db/schema/records.ts';
import { rubrics } from '#lib/server/db/schema/tasks.ts';
import { settleTask } from '#lib/server/marking/settle.ts';
import { inboxOf, markRead, openNotification } from '#lib/server/notifications/inbox.ts';
import { countUnread } from '#lib/server/notifications/notify.ts';
import { previewResult } from '#lib/server/work/class-results.ts';
import { inArray } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { allScores, standingOf } from '../school';
import { release, releasedMark, scoresOn, setClock } from './scenes';

const inbox = (user) => inboxOf(user, new URL('http://localhost/')).items;
const leave = (...people) =>
  db
    .update(users)
    .set({ isActive: false })
    .where(
      inArray(
        users.id,
        people.map(({ id }) => id)
      )
    )
    .run();

describe('the window', () => {
  test('runs from the student’s own release, in the school’s days, across a clock change', () => {
    setClock('2027-03-24T10:00:00Z');
    const { assignment, teacher, student, classmate, responseId, mark, appeal } = releasedMark();
    mark(responseId + 1, allScores(1));
    setClock('2027-03-26T10:00:00Z');
    release(assignment, teacher);

    setClock('2027-03-31T23:59:00+01:00');
    withdrawAppeal(assignment, student, appeal().id);
    setClock('2027-04-01T00:01:00+01:00');
    expect(appeal).toThrow('time to appeal this mark has passed');
    const later = fileAppeal(assignment, classmate, { criteria: ['ideas'], reason: 'Please.' });
    expect(later.status).toBe('open');
  });

  test('an appeal filed in time outlives it, and rises to the head when overdue', async () => {
    setClock('2027-01-04T10:00:00Z');
    const { colleague, head, appeal, decide, page } = releasedMark();
    const filed = appeal();
    expect(waitingFor(colleague).appeals).toMatchObject([{ id: filed.id, isOverdue: false }]);
    expect(waitingFor(head).appeals).toEqual([]);
    setClock('2027-02-04T10:00:00Z');
    expect(waitingFor(head).appeals).toMatchObject([{ id: filed.id, isOverdue: true }]);
    decide(filed, { ideas: 3 });
    expect((await page()).result.total).toBe(9);
  });

  test('a question holds it open until three days after the answer', async () => {
    setClock('2027-01-04T10:00:00Z');
    const { assignment, student, teacher, responseId, page } = releasedMark();
    askQuestion(assignment, student, 'Why 2?');
    expect(() => askQuestion(assignment, student, 'Well?')).toThrow('another question');
    setClock('2027-01-20T10:00:00Z');
    expect((await page()).appeals).toMatchObject({ may: 'appeal', until: null });

    const [{ id }] = waitingFor(teacher).questions;
    const answer = () =>
      answerQuestion(requireResponse(teacher, responseId), teacher, { id, answer: 'The ending.' });
    answer();
    expect(answer).toThrow('just been answered');
    expect((await page()).appeals.until).toEqual(new Date('2027-01-23T23:59:59.999Z'));

    setClock('2027-01-24T10:00:00Z');
    askQuestion(assignment, student, 'One more thing.');
    expect((await page()).appeals).toMatchObject({ may: 'nothing', because: 'too-late' });
  });
});

describe('who decides', () => {
  test('a person’s mark is frozen and goes to someone else', () => {
    const { teacher, colleague, responseId, mark, appeal } = releasedMark();
    const filed = appeal();
    expect(filed).toMatchObject({ reviewerId: colleague.id, isOwnMark: false });
    expect(() => mark(responseId, allScores(3))).toThrow('frozen');
    expect(() => requireAppeal(teacher, filed.id, 'decide')).toThrow();
    expect(appeal).toThrow('already have an appeal');
  });

  test('a teacher who works alone decides, and the record says so', async () => {
    const { teacher, colleague, head, appeal, decide, page } = releasedMark();
    leave(colleague, head);
    const filed = appeal();
    expect(filed).toMatchObject({ reviewerId: teacher.id, isOwnMark: true });
    decide(filed, { ideas: 2 });
    expect((await page()).appeals).toMatchObject({
      because: 'final',
      appeals: [{ isOwnMark: true }]
    });
    expect(db.select().from(auditEntries).all().at(-1).summary).toContain('their own mark');
  });

  test('the student can take it to the head once', async () => {
    const { head, appeal, decide, page } = releasedMark();
    decide(appeal(), { ideas: 1 });
    expect(() => appeal(['style'])).toThrow('Choose the part');
    const second = appeal();
    expect(second).toMatchObject({ level: 'head', reviewerId: head.id });
    decide(second, { ideas: 3 });
    expect(scoresOn(await page()).ideas).toBe(3);
    expect(appeal).toThrow('final');
  });

  test('a head can pass on an appeal, but never to the mark’s author', () => {
    const { teacher, colleague, head, appeal, open } = releasedMark();
    const filed = appeal();
    const stale = open(filed);
    markBlind(stale, colleague, { ideas: 3 });
    expect(() => passAppealOn(stale, head, teacher.id)).toThrow('no part');
    expect(() => passAppealOn(stale, teacher, head.id)).toThrow('Only its reviewer');
    passAppealOn(stale, head, head.id);
    expect(reviewOf(requireAppeal(head, filed.id, 'decide'), head).stage).toBe('blind');
    expect(() => decideAppeal(stale, colleague, { scores: { ideas: 3 }, answer: 'Yes.' })).toThrow(
      'passed on'
    );
  });
});

describe('deciding', () => {
  test('the first mark, the reason and the name wait for a blind mark', () => {
    const { colleague, student, appeal, open } = releasedMark();
    const filed = appeal();
    const blind = reviewOf(open(filed), colleague);
    expect(JSON.stringify(blind)).not.toMatch(new RegExp(`"score"|I got 2|${student.name}`));
    const decision = { scores: { ideas: 3 }, answer: 'Yes.' };
    expect(() => decideAppeal(open(filed), colleague, decision)).toThrow('blind first');
    expect(() => markBlind(open(filed), colleague, { ideas: 9 })).toThrow('Choose a level');

    markBlind(open(filed), colleague, { ideas: 3 });
    expect(() => markBlind(open(filed), colleague, { ideas: 2 })).toThrow('already');
    expect(reviewOf(open(filed), colleague).disclosure.first.total).toBe(8);
  });

  test('the decision reaches the student at once, with the teacher’s comment kept', async () => {
    const { teacher, colleague, student, responseId, appeal, decide, page } = releasedMark();
    db.update(marks).set({ comment: 'A strong opening.' }).run();
    decide(appeal(Object.keys(allScores(0))), allScores(3));
    expect(await page()).toMatchObject({
      result: { total: 12, comments: [{ author: teacher.name, text: 'A strong opening.' }] },
      appeals: { appeals: [{ status: 'upheld', reviewer: colleague.name }] }
    });
    expect(standingOf(responseId)).toMatchObject({ total: 12, release: 'released' });
    expect(inbox(student)[0].text).toContain('has been answered');
    expect(inbox(teacher)[0].text).toContain('was upheld');
  });

  test.each([
    [false, 2],
    [true, 1]
  ])('where a mark can go down is %s, a lower score leaves %i', async (appealsCanLower, style) => {
    const { appeal, decide, page } = releasedMark({ appealsCanLower });
    decide(appeal(['ideas', 'style']), { ideas: 3, style: 1 });
    expect(scoresOn(await page())).toMatchObject({ ideas: 3, style });
  });

  test('the form’s promise holds although the setting has changed since', async () => {
    const { assignment, student, decide, page } = releasedMark({ appealsCanLower: true });
    const form = { criteria: ['ideas'], reason: 'Please.', canLower: false };
    decide(fileAppeal(assignment, student, form), { ideas: 1 });
    expect((await page()).result.total).toBe(8);
  });

  test('where two marks are summed, the reviewer’s counts twice and cannot shave the sum', async () => {
    const { responseId, appeal, decide, page, head } = releasedMark(
      { doubleShare: 1, doubleResolution: 'sum' },
      ({ mark, responseId, colleague }) => mark(responseId, allScores(3), colleague)
    );
    const filed = appeal(['ideas', 'style']);
    expect(filed.reviewerId).toBe(head.id);
    decide(filed, { ideas: 3, style: 2 });
    const shown = await page();
    expect(scoresOn(shown)).toEqual({ ...allScores(5), ideas: 6 });
    expect(shown.result).toMatchObject({ total: 21, outOf: 48 });
    expect(standingOf(responseId).release).toBe('released');
  });

  test('an unreleased change and its comment stay unreleased', async () => {
    const { assignment, teacher, responseId, mark, appeal, decide, page } = releasedMark();
    mark(responseId, { style: 1 });
    const comment = { responseId, authorId: teacher.id, start: 0, end: 4, text: 'Lowered.' };
    setClock(new Date(Date.now() + 1000).toISOString());
    db.insert(comments).values(comment).run();
    const filed = appeal();
    expect(() => release(assignment, teacher)).toThrow();
    decide(filed, { ideas: 3 });
    const shown = await page();
    expect(scoresOn(shown)).toEqual({ ...allScores(2), ideas: 3 });
    expect(shown.result.passages).toEqual([]);
    expect(standingOf(responseId)).toMatchObject({ total: 8, release: 'changed' });

    const passages = [{ start: 0, end: 4, text: 'Lowered.' }];
    const preview = await previewResult(requireResponse(teacher, responseId), teacher);
    expect(preview.view.passages).toEqual(passages);
    release(assignment, teacher);
    expect((await page()).result.passages).toEqual(passages);
  });

  test('it is marked on the rubric that the student was, though the scale has changed', async () => {
    const { task, teacher, colleague, appeal, decide, open, page } = releasedMark();
    const criteria = task.criteria.map((criterion) => ({ ...criterion, min: 5, max: 10 }));
    db.insert(rubrics)
      .values({ taskId: task.id, version: 2, scale: 2, criteria, createdBy: teacher.id })
      .run();
    settleTask(task.id);
    const filed = appeal();
    expect(reviewOf(open(filed), colleague).criteria).toMatchObject([{ max: 6 }]);
    decide(filed, { ideas: 3 });
    expect((await page()).result).toMatchObject({ total: 9, outOf: 24 });
  });

  test('of a withdrawal and a decision at once, only the first counts', async () => {
    const { assignment, student, classmate, colleague, appeal, open, decide, page } =
      releasedMark();
    const loaded = open(appeal());
    markBlind(loaded, colleague, { ideas: 3 });
    expect(() => withdrawAppeal(assignment, classmate, loaded.id)).toThrow('no longer open');
    withdrawAppeal(assignment, student, loaded.id);
    expect(() => decideAppeal(loaded, colleague, { scores: { ideas: 3 }, answer: 'Yes.' })).toThrow(
      'withdrawn'
    );
    expect((await page()).result.total).toBe(8);

    const again = appeal();
    decide(again, { ideas: 3 });
    expect(() => withdrawAppeal(assignment, student, again.id)).toThrow('no longer open');
  });
});

test('only its owner opens a notification, and one that was not on screen stays unread', () => {
  const { assignment, student, colleague, appeal } = releasedMark();
  const filed = appeal();
  const [seen] = inbox(colleague);
  withdrawAppeal(assignment, student, filed.id);
  expect(openNotification(student, seen.id)).toBeUndefined();
  markRead(colleague, seen.id);
  expect(countUnread(colleague.id)).toBe(1);
  expect(openNotification(colleague, seen.id)).toBe(`/appeals/${filed.id}`);
});
