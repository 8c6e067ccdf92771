import { requireMarker, requireResponse } from '#lib/server/access.ts';
import { databaseFile } from '#lib/server/db/files.ts';
import { closeDatabase, db, openDatabase } from '#lib/server/db/index.ts';
import { departments, schools, users } from '#lib/server/db/schema/accounts.ts';
import { standings } from '#lib/server/db/schema/marking.ts';
import { makeClass, makeStaff } from '#lib/server/demo/people.ts';
import { readSample } from '#lib/server/demo/samples.ts';
import { jobsFinished, startJobs, stopJobs } from '#lib/server/jobs/runner.ts';
import { markersOf } from '#lib/server/markers/markers.ts';
import { startTraining } from '#lib/server/markers/training.ts';
import { addMarks, markableFacts, markResponse } from '#lib/server/marking/marks.ts';
import { planMarking } from '#lib/server/marking/plan.ts';
import { addResponses } from '#lib/server/marking/responses.ts';
import { createTask, setTask } from '#lib/server/tasks/task.ts';
import { eq } from 'drizzle-orm';
import { rmSync, writeFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../server-process';

export const essays = readSample('changed-my-mind');

/** A fresh database with three staff and the sample essay task, closed when the test ends. */
export function openSchool(saved?) {
  const folder = scratchFolder();
  if (saved) writeFileSync(databaseFile(folder), saved.bytes);
  openDatabase(folder);
  onTestFinished(async () => {
    await stopJobs();
    closeDatabase();
    rmSync(folder, { recursive: true });
  });
  const staff = saved?.staff ?? makeStaff();
  db.update(schools).set({ isDemo: false, timeZone: 'Europe/London' }).run();
  const task = saved?.task ?? createTask(staff.teacher, essays.task);

  /** Sets the task to a new class of the teacher's, who hand in these essays. */
  function handIn(work = essays.responses.slice(0, 12), settings = {}) {
    const { teacher } = staff;
    const group = makeClass(
      '8X',
      [teacher],
      work.map(({ student }) => student)
    );
    const assignment = setTask(task, group, teacher, settings);
    const studentIds = work.map(({ student }) => group.students.get(student)!);
    const ids = addResponses(
      assignment,
      work.map(({ text }, at) => ({ text, studentId: studentIds[at], origin: 'student' }))
    );
    const markAll = () =>
      addMarks(
        assignment,
        teacher,
        work.map(({ scores }, at) => {
          return { responseId: ids[at], scores, round: 'first', pick: 'sample', isBlind: true };
        })
      );
    return { assignment, ids, studentIds, work, markAll };
  }

  /** Trains an additive marker on the first essays, marked blind. */
  async function train(marks = 90) {
    handIn(essays.responses.slice(0, marks)).markAll();
    startTraining(task, staff.teacher, [['additive']]);
    await runJobs();
    return requireMarker(staff.teacher, markersOf(task.id)[0].id, 'manage');
  }

  /** Marks a response as the desk would. */
  function mark(responseId: number, scores: Record<string, number>, by = staff.teacher) {
    const response = requireResponse(staff.teacher, responseId);
    const { latestMarkId } = planMarking(markableFacts(response), by.id);
    return markResponse(response, by, { scores, latestMarkId, sawSuggestion: false });
  }

  return { ...staff, folder, task, handIn, train, mark };
}

let trained;

/** A school with an additive marker trained on forty marks. It is trained once for each test file. */
export async function openTrainedSchool() {
  const school = openSchool(trained);
  const { teacher, colleague, head, task } = school;
  if (!trained) {
    await school.train(40);
    await stopJobs();
    trained = { staff: { teacher, colleague, head }, task, bytes: db.$client.serialize() };
  }
  return { ...school, marker: requireMarker(teacher, markersOf(task.id)[0].id, 'manage') };
}

/** Runs the queue on real worker threads, without waiting for scorecards. */
export async function runJobs() {
  startJobs();
  await jobsFinished(['screen', 'mark', 'train']);
}

export const standingOf = (responseId: number) =>
  db.select().from(standings).where(eq(standings.responseId, responseId)).get()!;

export const userOf = (id: number) => db.select().from(users).where(eq(users.id, id)).get()!;

export function headOfAnotherDepartment() {
  const { id } = db.insert(departments).values({ name: 'History' }).returning().get();
  return db
    .insert(users)
    .values({ name: 'Other Head', role: 'head', departmentId: id })
    .returning()
    .get();
}

export const allScores = (score: number) =>
  Object.fromEntries(essays.task.criteria.map(({ key }) => [key, score]));
