/** One student across tasks: their released marks, and their access arrangements. */
import { gradeOf } from '#lib/grades.ts';
import { mean } from '#lib/scoring/statistics.ts';
import { and, eq, ne } from 'drizzle-orm';
import { ownClasses, runnableClasses } from '../access';
import { blindTo } from '../appeals/blindness';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { classes, users, type User } from '../db/schema/accounts';
import { standings } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments, type Arrangement } from '../db/schema/tasks';
import { enqueue } from '../jobs/queue';
import { releasedResults } from '../marking/results';
import { settle } from '../marking/settle';
import { workOf } from '../work/work';
import { findAssignment, type StoredAssignment } from './task';

export interface RecordEntry {
  assignmentId: number;
  title: string;
  className: string;
  at: Date;
  state:
    NonNullable<Arrangement['attendance']> | 'awaited' | 'handed-in' | 'under-review' | 'released';
  /** Unreleased work is neither linked nor scored here, as that would give a hidden name away. */
  result?: {
    responseId: number;
    total: number;
    outOf: number;
    grade?: string;
    share: number;
    classShare: number;
    scores: { name: string; score: number; outOf: number; by: 'person' | 'marker' }[];
  };
}

/** What is set to a student in the classes that a member of staff runs, oldest first. */
function setTo(student: User, viewer: User): StoredAssignment[] {
  return db
    .select({ id: assignments.id })
    .from(assignments)
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .where(and(ownClasses(student), runnableClasses(viewer)))
    .all()
    .map(({ id }) => findAssignment(id)!);
}

const shareOf = ({ total, outOf }: { total: number; outOf: number }): number =>
  outOf ? total / outOf : 0;

function classShareOf(assignmentId: number): number[] {
  const ids = db
    .select({ id: standings.responseId })
    .from(standings)
    .where(and(eq(standings.assignmentId, assignmentId), ne(standings.release, 'unreleased')))
    .all()
    .map(({ id }) => id);
  return [...releasedResults(ids).values()].map(shareOf);
}

function entryFor(student: User, assignment: StoredAssignment, blind: number[]): RecordEntry {
  const { id: assignmentId, task, dueAt, createdAt } = assignment;
  const entry = {
    assignmentId,
    title: task.title,
    className: assignment.class.name,
    at: dueAt ?? createdAt
  };
  const { attendance, versions, marked } = workOf(assignment, student.id);
  if (attendance) return { ...entry, state: attendance };
  if (!marked) return { ...entry, state: versions.length > 0 ? 'handed-in' : 'awaited' };
  const { result } = marked;
  if (blind.includes(result.responseId)) return { ...entry, state: 'under-review' };

  const { responseId, total, outOf, multiple } = result;
  const scores = task.criteria
    .filter(({ key }) => key in result.scores)
    .map(({ key, name, max }) => ({
      name,
      score: result.scores[key].score,
      by: result.scores[key].by,
      outOf: max * multiple
    }));
  const [share, shares] = [shareOf(result), classShareOf(assignmentId)];
  const classShare = shares.length > 0 ? mean(shares) : share;
  const grade = gradeOf(task.rubric, result);
  return {
    ...entry,
    state: 'released',
    result: { responseId, total, outOf, grade, share, classShare, scores }
  };
}

export interface StudentRecord {
  /** Oldest first. */
  entries: RecordEntry[];
  /** The criteria that the student could be exempt from. */
  criteria: { key: string; names: string[]; isExempt: boolean }[];
}

export function studentRecordOf(student: User, viewer: User): StudentRecord {
  const [set, blind] = [setTo(student, viewer), blindTo(viewer)];
  const met = set.flatMap(({ task }) => (task.criteria.length > 1 ? task.criteria : []));
  return {
    entries: set
      .map((one) => entryFor(student, one, blind))
      .sort((one, other) => +one.at - +other.at),
    criteria: [...new Set(met.map(({ key }) => key))].map((key) => ({
      key,
      names: [...new Set(met.filter((one) => one.key === key).map(({ name }) => name))],
      isExempt: student.exemptCriteria.includes(key)
    }))
  };
}

/** Applies at once to unreleased work. Exemptions from criteria that this person cannot see are kept. */
export function arrangeAccess(
  student: User,
  by: User,
  { isAlwaysMarkedByPerson, exempt }: { isAlwaysMarkedByPerson: boolean; exempt: string[] }
): void {
  transaction(() => {
    const offered = studentRecordOf(student, by).criteria.map(({ key }) => key);
    const exemptCriteria = [
      ...student.exemptCriteria.filter((key) => !offered.includes(key)),
      ...offered.filter((key) => exempt.includes(key))
    ];
    db.update(users)
      .set({ isAlwaysMarkedByPerson, exemptCriteria })
      .where(eq(users.id, student.id))
      .run();
    const summary = 'changed a student’s access arrangements';
    audit({
      by,
      departmentId: by.departmentId,
      userId: student.id,
      action: 'student.arranged',
      summary
    });
    const theirs = db
      .select({ id: responses.id, assignmentId: responses.assignmentId })
      .from(responses)
      .where(and(eq(responses.studentId, student.id), eq(responses.isCurrent, true)))
      .all();
    for (const { id, assignmentId } of theirs) {
      const assignment = findAssignment(assignmentId)!;
      settle(assignment, [id]);
      enqueue('mark', assignment.taskId, {});
    }
  });
}
