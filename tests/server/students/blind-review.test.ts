import { requireAppeal, requireResponse } from '#lib/server/access.ts';
import { addTeacher } from '#lib/server/accounts/classes.ts';
import { markBlind } from '#lib/server/appeals/deciding.ts';
import { askQuestion } from '#lib/server/appeals/questions.ts';
import { reviewOf } from '#lib/server/appeals/review.ts';
import { listQuestions } from '#lib/server/appeals/waiting.ts';
import { markSheet } from '#lib/server/exchange/exporting/mark-sheet.ts';
import { listResponses as listBehind } from '#lib/server/markers/response-list.ts';
import { addComment } from '#lib/server/marking/comments.ts';
import { deskFor } from '#lib/server/marking/desk.ts';
import { finishedMarks } from '#lib/server/tasks/distribution.ts';
import { listResponses } from '#lib/server/tasks/response-list.ts';
import { studentRecordOf } from '#lib/server/tasks/student-record.ts';
import { previewResult, printout } from '#lib/server/work/class-results.ts';
import { expect, test } from 'vitest';
import { releasedMark } from './scenes';

test('a class teacher who reviews an appeal finds the first mark nowhere until she has marked blind', async () => {
  const { assignment, teacher, colleague, student, responseId, appeal, open } = releasedMark();
  addTeacher(teacher, assignment.class, colleague.id);
  const response = requireResponse(teacher, responseId);
  addComment(response, teacher, { start: 0, end: 5, text: 'Only a 2.', isBanked: false });
  askQuestion(assignment, student, 'Why 2?');
  const filed = appeal();
  expect(filed.reviewerId).toBe(colleague.id);

  const url = new URL('http://localhost/');
  const sightings = async (viewer) => ({
    list: listResponses(assignment, viewer, url).responses.some(({ mark }) => mark),
    name: listResponses(assignment, viewer, url).responses.some(
      ({ name }) => name === student.name
    ),
    filter: listResponses(assignment, viewer, new URL('?from=8', url)).paging.total > 0,
    chart: finishedMarks(assignment.id, viewer).length > 0,
    record: studentRecordOf(student, viewer).entries.some(({ result }) => result),
    preview: (await previewResult(response, viewer)) !== undefined,
    printout: (await printout(assignment, viewer, url)).sheets.length > 0,
    sheet: markSheet(assignment, viewer).flat().includes(8),
    behindAFigure: listBehind(viewer, [{ id: responseId }], url).rows.length > 0,
    comments: deskFor(response, viewer).comments.length > 0,
    question: listQuestions(viewer, url).open.length > 0
  });
  const placesWhere = async (viewer, isSeen: boolean) =>
    Object.entries(await sightings(viewer)).flatMap(([place, seen]) =>
      seen === isSeen ? place : []
    );

  expect(await placesWhere(colleague, true)).toEqual([]);
  expect(await placesWhere(teacher, false)).toEqual([]);
  markBlind(open(filed), colleague, { ideas: 3 });
  expect(await placesWhere(colleague, false)).toEqual([]);
});

test('a head who is to review an appeal cannot read the mark in the appeal before it', () => {
  const { head, appeal, decide } = releasedMark();
  const first = appeal();
  decide(first, { ideas: 2 });
  const disclosure = () => reviewOf(requireAppeal(head, first.id, 'view'), head).disclosure;
  expect(disclosure()).toBeDefined();
  expect(appeal().reviewerId).toBe(head.id);
  expect(disclosure()).toBeUndefined();
});
