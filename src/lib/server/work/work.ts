/** Where one student stands on one assignment. It reads nothing of marking but released results. */
import { and, desc, eq, sql } from 'drizzle-orm';
import { db } from '../db';
import { prepared } from '../db/prepared';
import { responses, type ResponseRow } from '../db/schema/responses';
import { arrangements, type Arrangement, type Assignment } from '../db/schema/tasks';
import { releasedResults, type ReleasedResult } from '../marking/results';
import { deadlineOf } from '../tasks/deadline';

export interface Marked {
  response: ResponseRow;
  result: ReleasedResult;
}

export interface Work {
  /** With the student's extension, if they have one. */
  dueAt: Date | null;
  isExtended: boolean;
  attendance: Arrangement['attendance'];
  /** Newest first. */
  versions: ResponseRow[];
  /** The newest version whose mark is released. */
  marked?: Marked;
}

const [assignmentGiven, studentGiven] = [
  sql.placeholder('assignmentId'),
  sql.placeholder('studentId')
];
const arrangementOf = prepared(() =>
  db
    .select()
    .from(arrangements)
    .where(
      and(eq(arrangements.assignmentId, assignmentGiven), eq(arrangements.studentId, studentGiven))
    )
);
const versionsOf = prepared(() =>
  db
    .select()
    .from(responses)
    .where(and(eq(responses.studentId, studentGiven), eq(responses.assignmentId, assignmentGiven)))
    .orderBy(desc(responses.id))
);

export function workOf(assignment: Assignment, studentId: number): Work {
  const pair = { assignmentId: assignment.id, studentId };
  const arrangement = arrangementOf().get(pair);
  const all = versionsOf().all(pair);
  const results = releasedResults(all.map(({ id }) => id));
  // A record of work on paper that was undone is no version of anything.
  const versions = all.filter(
    ({ id, origin, isCurrent }) => origin !== 'paper' || isCurrent || results.has(id)
  );
  const response = versions.find(({ id }) => results.has(id));
  const dueAt = deadlineOf(assignment.dueAt, arrangement?.extendedTo);
  return {
    dueAt,
    isExtended: dueAt !== assignment.dueAt,
    attendance: arrangement?.attendance ?? null,
    versions,
    marked: response && { response, result: results.get(response.id)! }
  };
}

export function isPastDue({ dueAt }: Pick<Work, 'dueAt'>, at = new Date()): boolean {
  return dueAt !== null && at > dueAt;
}

/** Why the student cannot hand in now, if they cannot. Whether marking has begun plays no part. */
export function whyClosed(assignment: Assignment, work: Work): string | undefined {
  if (work.marked) return 'Your mark has been released, so this work can no longer be changed.';
  if (work.attendance === 'excused') return 'You are excused from this work.';
  if (work.attendance === 'absent') {
    return 'You are recorded as absent for this work. Ask your teacher if you want to hand it in.';
  }
  if (!isPastDue(work)) return undefined;
  if (work.versions.length > 0) {
    return 'The due date has passed, so the version that you handed in is the one that counts.';
  }
  if (assignment.acceptsLateWork) return undefined;
  return 'The due date has passed. Your teacher can accept your last draft, or give you more time.';
}
