import { requireConcern, requireMarker, requireResponse } from '#lib/server/access.ts';
import { invite } from '#lib/server/accounts/invitations.ts';
import { fileAppeal } from '#lib/server/appeals/filing.ts';
import { askQuestion } from '#lib/server/appeals/questions.ts';
import { db } from '#lib/server/db/index.ts';
import { users } from '#lib/server/db/schema/accounts.ts';
import { concerns } from '#lib/server/db/schema/concerns.ts';
import { checkedDrafts, drafts } from '#lib/server/db/schema/work.ts';
import { jobsFinished } from '#lib/server/jobs/runner.ts';
import { hireMarker } from '#lib/server/markers/appointments.ts';
import { markersOf } from '#lib/server/markers/markers.ts';
import { startStudy } from '#lib/server/markers/study-job.ts';
import { startTraining } from '#lib/server/markers/training.ts';
import { addComment } from '#lib/server/marking/comments.ts';
import { acknowledgeConcern } from '#lib/server/concerns/reading.ts';
import { handOver } from '#lib/server/marking/handovers.ts';
import { addMarks } from '#lib/server/marking/marks.ts';
import { releaseMarks } from '#lib/server/marking/release.ts';
import { addResponses } from '#lib/server/marking/responses.ts';
import { eq } from 'drizzle-orm';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { allScores, essays, openSchool, runJobs, userOf } from '../school';

export const bytesIn = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();

/** Found in every piece of text that is by or about the student, and nowhere else. */
export const trace = /quorv\w*/gi;

/** A class with released marks and a studied assistant, in which one student has done everything. */
export async function openBusySchool() {
  const school = openSchool();
  const { teacher, colleague, head, task } = school;
  const [own, ...others] = essays.responses.slice(0, 20);
  const first = { ...own, student: 'Wilma Quorvname', text: `Quorvfirst was my cat. ${own.text}` };
  const { assignment, ids, studentIds, markAll } = school.handIn([first, ...others], {
    hidesNames: false
  });
  const details = {
    username: 'quorvuser',
    email: 'quorvmail@hill.example',
    studentNumber: 'quorvnumber',
    groups: { language: 'quorvgroup' }
  };
  db.update(users).set(details).where(eq(users.id, studentIds[0])).run();
  const [student, classmate] = studentIds.map(userOf);
  invite(head, student);
  markAll();

  const text = `Quorvessay is my dog. Quorvessay barks. I get bullied every day on the bus. ${own.text}`;
  const [responseId] = addResponses(assignment, [
    { text, studentId: student.id, label: 'quorvlabel.docx', origin: 'import' }
  ]);
  const response = requireResponse(teacher, responseId);
  const mark = { responseId, scores: allScores(2), comment: 'Well done, quorvcomment' };
  addMarks(assignment, teacher, [{ ...mark, round: 'first', pick: 'sample', isBlind: true }]);
  addComment(response, teacher, { start: 0, end: 10, text: 'Who is quorvnote?', isBanked: false });
  handOver([response], teacher, colleague.id, 'See quorvhandover');
  const draft = { assignmentId: assignment.id, studentId: student.id, text: 'My quorvdraft' };
  db.insert(drafts)
    .values({ ...draft, revision: 1, tab: 'one' })
    .run();
  db.insert(checkedDrafts)
    .values({ ...draft, text: 'My quorvchecked' })
    .run();

  startTraining(task, teacher, [['additive']]);
  await runJobs();
  const marker = requireMarker(teacher, markersOf(task.id)[0].id, 'manage');
  const criteria = task.criteria.map(({ key }) => key);
  hireMarker(marker, teacher, { post: 'assistant', criteria });
  startStudy(marker);
  await jobsFinished(['mark', 'study']);

  const concern = db.select().from(concerns).get()!;
  acknowledgeConcern(requireConcern(teacher, concern.id), teacher, Infinity);
  releaseMarks(assignment, teacher);
  askQuestion(assignment, student, 'Why not more for quorvquestion?');
  const appeal = fileAppeal(assignment, student, { criteria, reason: 'Read quorvappeal again.' });
  const classmateResponseId = ids[1];
  return {
    ...school,
    assignment,
    student,
    classmate,
    classmateResponseId,
    response,
    marker,
    appeal,
    concern
  };
}
