import { and, eq, isNull, ne, or } from 'drizzle-orm';
import { db } from '../db';
import { predictions, type Appointment } from '../db/schema/markers';
import { standings } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments } from '../db/schema/tasks';
import type { JobContext } from '../jobs/context';
import { settle } from '../marking/settle';
import { findAssignment } from '../tasks/task';
import { inPost } from './in-post';
import { predict } from './predictions';

/** The unreleased responses that a marker has neither learned from nor explained, in queue order. */
function unreadBy({ taskId, markerId }: Appointment): { id: number; assignmentId: number }[] {
  const isTheirs = and(
    eq(predictions.responseId, responses.id),
    eq(predictions.markerId, markerId)
  );
  return db
    .select({ id: responses.id, assignmentId: responses.assignmentId })
    .from(assignments)
    .innerJoin(standings, eq(standings.assignmentId, assignments.id))
    .innerJoin(responses, eq(responses.id, standings.responseId))
    .leftJoin(predictions, isTheirs)
    .where(
      and(
        eq(assignments.taskId, taskId),
        or(eq(standings.release, 'unreleased'), eq(standings.need, 'marker')),
        ne(responses.origin, 'paper'),
        isNull(predictions.reasons),
        or(isNull(predictions.isHeldOut), eq(predictions.isHeldOut, false))
      )
    )
    .orderBy(responses.turn)
    .all();
}

/** Has each marker in post read and explain what it has not yet seen. */
export async function markResponses(context: JobContext): Promise<void> {
  const { task, eachBatch } = context;
  for (const appointment of inPost(task.id)) {
    const isInPost = (): boolean => inPost(task.id).some(({ id }) => id === appointment.id);
    await eachBatch(unreadBy(appointment), 'Marking and explaining', async (batch) => {
      if (!isInPost()) return undefined;
      const ids = batch.map(({ id }) => id);
      const store = await predict(context, appointment.markerId, ids, true);
      return () => {
        // Firing is immediate: what was in flight is discarded.
        if (!isInPost()) return;
        store();
        for (const [assignmentId, theirs] of Map.groupBy(batch, (one) => one.assignmentId)) {
          settle(
            findAssignment(assignmentId)!,
            theirs.map(({ id }) => id)
          );
        }
      };
    });
  }
}
