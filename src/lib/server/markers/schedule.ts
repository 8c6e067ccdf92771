/** When Markroom trains without being asked. It only ever brings candidates, and hires no one. */
import type { MarkerKind } from '#lib/scoring/models/types.ts';
import { and, countDistinct, eq, gt, inArray, isNull } from 'drizzle-orm';
import { db } from '../db';
import { marks } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments } from '../db/schema/tasks';
import { findTask, type StoredTask } from '../tasks/task';
import { countMarked } from './evidence';
import { inPost } from './in-post';
import { findMarker } from './markers';
import { roundsOf } from './rounds';
import { firstKinds, isTraining, orderTraining } from './training';

/** Enough marks for a first marker that is worth hiring. */
export const sampleSize = 30;

/** Past this many marks, more change little and training is long, so a person decides. */
const mostMarks = 3000;

/** 30, 40, 50, 63, 79: about as far as it takes for agreement to move. */
export function nextTrainingAt(marksLearned = 0): number {
  return Math.max(sampleSize, marksLearned + 10, Math.ceil(marksLearned * 1.25));
}

/** Responses that people marked on a referral, a flag or an appeal: where the marker has most to learn. */
function countCorrected({ id }: StoredTask, sinceMarkId: number): number {
  return (
    db
      .select({ corrected: countDistinct(marks.responseId) })
      // In this order, as the whole school's marks since then can be many more than the task's.
      .from(assignments)
      .crossJoin(responses)
      .crossJoin(marks)
      .where(
        and(
          gt(marks.id, sinceMarkId),
          inArray(marks.pick, ['referral', 'appeal']),
          isNull(marks.withdrawnAt),
          eq(responses.id, marks.responseId),
          eq(assignments.id, responses.assignmentId),
          eq(assignments.taskId, id)
        )
      )
      .get()!.corrected
  );
}

/** A round that failed or was cancelled counts too, so that it is not ordered again at once. */
export function trainIfDue(taskId: number): void {
  if (isTraining(taskId)) return;
  const task = findTask(taskId)!;
  const last = roundsOf(task).at(-1);
  if (last && last.marks > mostMarks) return;
  const marked = countMarked(task, mostMarks + 1);
  if (marked > mostMarks) return;
  const held = inPost(taskId);
  const isCorrected =
    held.length > 0 &&
    last &&
    countCorrected(task, last.lastMarkId) >= Math.max(5, last.marks / 20);
  if (marked < nextTrainingAt(last?.marks) && !isCorrected) return;

  // Each marker in post gets a successor of its own kind.
  const kinds = new Set(held.map(({ markerId }) => findMarker(markerId)!.kind as MarkerKind));
  orderTraining(task, null, [firstKinds, [...kinds].filter((kind) => !firstKinds.includes(kind))]);
}
