import { and, eq, isNull } from 'drizzle-orm';
import { db } from '../db';
import { appointments, type Appointment } from '../db/schema/markers';

/** A task's current appointments, oldest first. No two hold the same criterion. */
export function inPost(taskId: number): Appointment[] {
  return db
    .select()
    .from(appointments)
    .where(and(eq(appointments.taskId, taskId), isNull(appointments.endedAt)))
    .orderBy(appointments.id)
    .all();
}
