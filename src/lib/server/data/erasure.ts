import { InputError } from '#lib/input-error.ts';
import { and, count, eq, inArray, isNull, sql, type Column, type SQL } from 'drizzle-orm';
import { staffOf, teachersOf } from '../accounts/school';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { isAmong } from '../db/bulk';
import type { User } from '../db/schema/accounts';
import { appeals } from '../db/schema/appeals';
import { concerns } from '../db/schema/concerns';
import { bankedComments } from '../db/schema/desk';
import {
  appointments,
  markerFiles,
  markers,
  markerTexts,
  type MarkerRow
} from '../db/schema/markers';
import { spotChecks } from '../db/schema/marking';
import { auditEntries, jobs } from '../db/schema/records';
import { responses } from '../db/schema/responses';
import { studies, technicalDetails } from '../db/schema/studies';
import { assignments } from '../db/schema/tasks';
import { dropAllWaiting } from '../exchange/waiting';
import { enqueue, queueEvents } from '../jobs/queue';
import { endOutdated } from '../markers/appointments';
import { inPost } from '../markers/in-post';
import { cancelStudies } from '../markers/study-job';
import { notify } from '../notifications/notify';
import { assignmentsOf, findTask } from '../tasks/task';
import { holdingsOn, isOfWorkBy } from './holdings';
import { scrubIfOwed } from './scrub';

function markersHolding(studentId: number): MarkerRow[] {
  const holders = db
    .select({ id: markerTexts.markerId })
    .from(markerTexts)
    .where(isOfWorkBy(studentId, markerTexts.responseId));
  const isHolder = and(inArray(markers.id, holders), isNull(markers.retiredAt));
  return db.select().from(markers).where(isHolder).all();
}

function isInPost({ id, taskId }: MarkerRow): boolean {
  return inPost(taskId).some(({ markerId }) => markerId === id);
}

/** What an administrator should know before erasing a student. */
export function erasurePreview({ id }: User): {
  responses: number;
  markers: number;
  inPost: string[];
} {
  const holders = markersHolding(id);
  const work = db.select({ all: count() }).from(responses).where(eq(responses.studentId, id));
  return {
    responses: work.get()!.all,
    markers: holders.length,
    inPost: holders
      .filter(isInPost)
      .map(({ name, taskId }) => `${name} on “${findTask(taskId)!.title}”`)
  };
}

function checkErasable({ id, role, erasedAt }: User): void {
  if (role !== 'student') throw new InputError('Only students are erased. Staff are deactivated.');
  if (erasedAt) throw new InputError('This student has already been erased.');
  const isUnread = and(eq(concerns.studentId, id), isNull(concerns.acknowledgedAt));
  if (db.select().from(concerns).where(isUnread).get()) {
    throw new InputError('The safeguarding contact has something of theirs to read first.');
  }
}

/** Nobody is left to mark or decide what no longer exists. */
function closeOpenWork(studentId: number): void {
  db.update(appeals)
    .set({ status: 'withdrawn', closedAt: new Date() })
    .where(and(isOfWorkBy(studentId, appeals.responseId), eq(appeals.status, 'open')))
    .run();
  db.delete(spotChecks)
    .where(and(isOfWorkBy(studentId, spotChecks.responseId), isNull(spotChecks.personMarkId)))
    .run();
  // A running job may have read their text. Back in the queue, it can save nothing, and starts again.
  db.update(jobs).set({ state: 'queued' }).where(eq(jobs.state, 'running')).run();
}

/** Studies and scorecards measure a task's responses, even those that a marker never learned from. */
function forgetMeasures(studentId: number): void {
  const taskIds = db
    .selectDistinct({ id: assignments.taskId })
    .from(assignments)
    .where(isOfWorkBy(studentId, assignments.id, responses.assignmentId));
  const markerIds = db
    .select({ id: markers.id })
    .from(markers)
    .where(inArray(markers.taskId, taskIds));
  db.delete(studies).where(inArray(studies.markerId, markerIds)).run();
  db.delete(technicalDetails).where(inArray(technicalDetails.markerId, markerIds)).run();
  for (const { id } of taskIds.all()) enqueue('scorecards', id, {});
}

function retire(holders: MarkerRow[]): void {
  const ids = holders.map(({ id }) => id);
  db.delete(markerFiles).where(isAmong(markerFiles.markerId, ids)).run();
  db.update(markers).set({ retiredAt: new Date() }).where(isAmong(markers.id, ids)).run();
  holders.forEach(cancelStudies);
  for (const taskId of new Set(holders.filter(isInPost).map((marker) => marker.taskId))) {
    const task = findTask(taskId)!;
    endOutdated(task);
    const teachers = assignmentsOf(taskId).flatMap(({ classId }) => teachersOf(classId));
    notify(
      [...teachers, ...staffOf(task.departmentId, 'head')].map(({ id }) => id),
      `A marker on “${task.title}” was retired, as it had learned from a student who has been erased. Its unreleased marks are back with people. You can train a successor.`,
      `/tasks/${taskId}/candidates`
    );
  }
}

/** Only a full name, as a first name alone may be anyone's, or part of a word. */
function removeFromRemarks(name: string): void {
  if (!name.includes(' ')) return;
  // Sam Bell is in “Sam Bells essay”, but Sam Bellamy is someone else.
  const whole = new RegExp(`(?<!\\p{LC})${RegExp.escape(name)}s?(?!\\p{LC})`, 'gu');
  db.$client.function('without_name', (text) => String(text).replace(whole, 'a student'));
  const without = (column: Column): SQL => sql`without_name(${column})`;
  const mentions = (column: Column): SQL =>
    sql`instr(${column}, ${name}) and ${without(column)} != ${column}`;
  const { summary } = auditEntries;
  db.update(auditEntries)
    .set({ summary: without(summary) })
    .where(mentions(summary))
    .run();
  db.update(appointments)
    .set({ reason: without(appointments.reason), endReason: without(appointments.endReason) })
    .run();
  db.delete(bankedComments).where(mentions(bankedComments.text)).run();
}

/** Removes a student's identity and words for good. Scores stay as history that names no one. */
export function eraseStudent(by: User, student: User): void {
  transaction(() => {
    checkErasable(student);
    const holders = markersHolding(student.id);
    closeOpenWork(student.id);
    forgetMeasures(student.id);
    for (const { table, where, erasure } of holdingsOn(student.id)) {
      if (erasure === 'delete') db.delete(table).where(where).run();
      else if (erasure !== 'keep') db.update(table).set(erasure).where(where).run();
    }
    removeFromRemarks(student.name);
    retire(holders);
    audit({ by, action: 'student.erased', summary: 'erased a student', userId: student.id });
  });
  dropAllWaiting();
  queueEvents.emit('change');
  scrubIfOwed();
}
