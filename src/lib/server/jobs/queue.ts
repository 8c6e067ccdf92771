import { and, desc, eq, inArray, ne } from 'drizzle-orm';
import { EventEmitter } from 'node:events';
import { db } from '../db';
import { jobs, type Job } from '../db/schema/records';
import type { JobKind, PayloadOf } from './kinds';

/** Tells the runner, if one is running in this process, that the table has changed. */
export const queueEvents = new EventEmitter<{ change: [] }>();

function announce(): void {
  // The caller's transaction must end first.
  setImmediate(() => queueEvents.emit('change'));
}

/** Queues a job, unless the same one is already waiting. Call it in the transaction that needs it. */
export function enqueue<Kind extends JobKind>(
  kind: Kind,
  taskId: number,
  payload: PayloadOf<Kind>
): void {
  const isSame = and(eq(jobs.taskId, taskId), eq(jobs.kind, kind), eq(jobs.payload, payload));
  const waiting = db
    .select()
    .from(jobs)
    .where(and(eq(jobs.state, 'queued'), isSame))
    .get();
  if (!waiting) db.insert(jobs).values({ kind, taskId, payload }).run();
  announce();
}

export const isUnfinished = inArray(jobs.state, ['queued', 'running']);

export function unfinishedJobs(taskId: number): Job[] {
  return db
    .select()
    .from(jobs)
    .where(and(eq(jobs.taskId, taskId), isUnfinished))
    .orderBy(jobs.id)
    .all();
}

/** The latest job of a kind that was not cancelled, for showing its progress or failure. */
export function latestJob(taskId: number, kind: JobKind): Job | undefined {
  return db
    .select()
    .from(jobs)
    .where(and(eq(jobs.taskId, taskId), eq(jobs.kind, kind), ne(jobs.state, 'cancelled')))
    .orderBy(desc(jobs.id))
    .get();
}

export function cancelJobs(taskId: number, kind: JobKind): void {
  db.update(jobs)
    .set({ state: 'cancelled', finishedAt: new Date() })
    .where(and(eq(jobs.taskId, taskId), eq(jobs.kind, kind), isUnfinished))
    .run();
  announce();
}
