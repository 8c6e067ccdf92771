import { and, eq, gt, inArray, isNotNull, isNull } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { db } from '../db';
import { classes } from '../db/schema/accounts';
import { appeals } from '../db/schema/appeals';
import type { Appointment } from '../db/schema/markers';
import { marks, referrals, results, type ReferralCode } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments } from '../db/schema/tasks';

/** What became of the work that a marker in post dealt with. Each list holds response ids. */
export interface PostRecord {
  /** It gave these a mark, on one criterion or more. */
  automarked: number[];
  /** It marked these, or they were referred while it was in post. */
  seen: number[];
  /** It marked these, and none was referred. */
  kept: number[];
  /** Without concerns, which are for the class's teachers and the safeguarding contact alone. */
  referred: { code: ReferralCode; ids: number[] }[];
  /** A person who saw its score gave another. Spot checks and appeals are counted apart. */
  overridden: number[];
  appealed: number[];
  upheld: number[];
}

const distinct = (rows: { id: number }[]): number[] => [...new Set(rows.map(({ id }) => id))];

function referralsDuring({
  id,
  taskId,
  hiredAt,
  endedAt
}: Appointment): { id: number; code: ReferralCode }[] {
  return db
    .select({
      id: referrals.responseId,
      code: referrals.code,
      by: referrals.appointmentId,
      at: referrals.createdAt
    })
    .from(assignments)
    .innerJoin(responses, eq(responses.assignmentId, assignments.id))
    .innerJoin(referrals, eq(referrals.responseId, responses.id))
    .where(eq(assignments.taskId, taskId))
    .all()
    .filter(({ by, at }) =>
      by === null ? at >= hiredAt && (!endedAt || at <= endedAt) : by === id
    );
}

export function postRecordOf(appointment: Appointment): PostRecord {
  const isOwn = eq(marks.appointmentId, appointment.id);
  const automarked = distinct(db.select({ id: marks.responseId }).from(marks).where(isOwn).all());
  const referred = referralsDuring(appointment);
  const referredIds = new Set(distinct(referred));

  const later = alias(marks, 'later');
  const isRemark = and(
    gt(later.id, marks.id),
    isNotNull(later.personId),
    isNull(later.withdrawnAt)
  );
  const changed = db
    .select({ id: marks.responseId, given: marks.scores, changed: later.scores })
    .from(marks)
    .innerJoin(later, and(eq(later.responseId, marks.responseId), isRemark))
    .where(and(isOwn, eq(later.isBlind, false), inArray(later.pick, ['chosen', 'referral'])))
    .all()
    .filter(({ given, changed }) =>
      Object.keys(given).some((key) => key in changed && changed[key] !== given[key])
    );

  const appealed = db
    .select({
      id: appeals.responseId,
      status: appeals.status,
      criteria: appeals.criteria,
      scores: results.scores,
      markId: marks.id
    })
    .from(marks)
    .innerJoin(appeals, eq(appeals.responseId, marks.responseId))
    .innerJoin(results, eq(results.id, appeals.resultId))
    .where(isOwn)
    .all()
    .filter(
      ({ status, criteria, scores, markId }) =>
        status !== 'withdrawn' && criteria.some((key) => scores[key]?.markIds.includes(markId))
    );

  return {
    automarked,
    seen: [...new Set([...automarked, ...referredIds])],
    kept: automarked.filter((id) => !referredIds.has(id)),
    referred: [...Map.groupBy(referred, ({ code }) => code)]
      .filter(([code]) => code !== 'concern')
      .map(([code, rows]) => ({ code, ids: distinct(rows) }))
      .sort((first, second) => second.ids.length - first.ids.length),
    overridden: distinct(changed),
    appealed: distinct(appealed),
    upheld: distinct(appealed.filter(({ status }) => status === 'upheld'))
  };
}

/** The class of each of a task's responses, by response id. */
export function classNamesIn(taskId: number): Map<number, string> {
  const rows = db
    .select({ id: responses.id, name: classes.name })
    .from(assignments)
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .innerJoin(responses, eq(responses.assignmentId, assignments.id))
    .where(eq(assignments.taskId, taskId))
    .all();
  return new Map(rows.map(({ id, name }) => [id, name]));
}
