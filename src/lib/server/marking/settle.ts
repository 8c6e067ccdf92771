import { and, count, eq, type SQL } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { insertAll, isAmong } from '../db/bulk';
import { marks, spotChecks, standings } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments, tasks } from '../db/schema/tasks';
import { assignmentsOf, type StoredAssignment } from '../tasks/task';
import { loadFacts, type Facts } from './facts';
import { refer } from './referrals';
import { nearBoundary, route } from './routing';
import { lotOf, standingOf } from './standing';

const fewestSpotChecks = 5;

interface Automark {
  facts: Facts;
  markId: number;
}

/** Picks only among marks made this instant, which no person can have seen. */
function pickSpotChecks(
  assignment: StoredAssignment,
  appointmentId: number,
  made: Automark[]
): void {
  const { automarked, checked } = db
    .select({ automarked: count(), checked: count(spotChecks.markerMarkId) })
    .from(marks)
    .innerJoin(responses, eq(responses.id, marks.responseId))
    .leftJoin(spotChecks, eq(spotChecks.markerMarkId, marks.id))
    .where(and(eq(marks.appointmentId, appointmentId), eq(responses.assignmentId, assignment.id)))
    .get()!;
  const share = Math.ceil(assignment.spotCheckShare * automarked - 1e-9);
  const picked = made
    .toSorted((one, other) => lotOf(one.facts, 'check') - lotOf(other.facts, 'check'))
    .slice(0, Math.max(Math.max(fewestSpotChecks, share) - checked, 0));
  insertAll(
    spotChecks,
    picked.map(({ facts, markId }) => ({
      markerMarkId: markId,
      responseId: facts.id,
      appointmentId
    }))
  );
}

/** Lets one marker in post act on every response. Tells whether it did anything. */
function routeAll(assignment: StoredAssignment, all: Facts[], position: number): boolean {
  const { task } = assignment;
  const appointmentId = all[0].opinions[position].appointment.id;
  const routed = all.map((facts) => ({ facts, ...route(facts, facts.opinions[position]) }));
  const found = routed.flatMap(({ referrals }) => referrals);
  refer(assignment, found);

  const keeping = routed.filter(({ kept }) => kept);
  if (keeping.length === 0) return found.length > 0;
  const automark = {
    appointmentId,
    rubricId: task.rubric.id,
    round: 'first',
    pick: 'automark'
  } as const;
  const ids = insertAll(
    marks,
    keeping.map(({ facts, kept }) => ({ ...automark, responseId: facts.id, scores: kept! }))
  );
  const act = {
    by: null,
    task,
    action: 'mark.automarked',
    summary: 'recorded an automarker’s mark'
  } as const;
  audit(keeping.map(({ facts }) => ({ ...act, responseId: facts.id })));
  pickSpotChecks(
    assignment,
    appointmentId,
    keeping.map(({ facts }, at) => ({ facts, markId: ids[at] }))
  );
  return true;
}

/**
 * Brings an assignment's responses, or some of them, up to date: markers in post keep or refer
 * what they have read, and standings are worked out afresh. Call it in the transaction that changes
 * a mark, referral, appointment, release, arrangement or setting.
 */
export function settle(assignment: StoredAssignment, responseIds?: number[]): void {
  transaction(() => {
    let all = loadFacts(assignment, responseIds);
    for (const position of all[0]?.opinions.keys() ?? []) {
      if (routeAll(assignment, all, position)) all = loadFacts(assignment, responseIds);
    }
    const near = all.flatMap((facts) => facts.opinions.flatMap((one) => nearBoundary(facts, one)));
    if (near.length > 0) {
      refer(assignment, near);
      all = loadFacts(assignment, responseIds);
    }
    const isStale = responseIds
      ? isAmong(standings.responseId, responseIds)
      : eq(standings.assignmentId, assignment.id);
    db.delete(standings).where(isStale).run();
    insertAll(standings, all.map(standingOf));
  });
}

export function settleTask(taskId: number): void {
  for (const assignment of assignmentsOf(taskId)) settle(assignment);
}

/** How many responses would be settled for the tasks that meet a condition. */
export function countStandings(isWanted: SQL): number {
  return db
    .select({ size: count() })
    .from(tasks)
    .innerJoin(assignments, eq(assignments.taskId, tasks.id))
    .innerJoin(standings, eq(standings.assignmentId, assignments.id))
    .where(isWanted)
    .get()!.size;
}
