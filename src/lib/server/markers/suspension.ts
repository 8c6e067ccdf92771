import { and, desc, eq, gte, notExists } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { db } from '../db';
import { appointments, markers } from '../db/schema/markers';

export interface Suspension {
  markerId: number;
  name: string;
  reason: string;
}

/** A task's latest suspension, until someone answers it by hiring a marker. */
export function unansweredSuspension(taskId: number): Suspension | undefined {
  const later = alias(appointments, 'later');
  const hiredSince = db
    .select({ id: later.id })
    .from(later)
    .where(and(eq(later.taskId, taskId), gte(later.hiredAt, appointments.endedAt)));
  return db
    .select({ markerId: markers.id, name: markers.name, reason: appointments.endReason })
    .from(appointments)
    .innerJoin(markers, eq(markers.id, appointments.markerId))
    .where(
      and(
        eq(appointments.taskId, taskId),
        eq(appointments.ending, 'suspended'),
        notExists(hiredSince)
      )
    )
    .orderBy(desc(appointments.endedAt))
    .get();
}
