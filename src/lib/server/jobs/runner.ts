import { InputError } from '$lib/input-error';
import { and, eq, inArray, lt } from 'drizzle-orm';
import { db, transaction } from '../db';
import { jobs, type Job } from '../db/schema/records';
import { log } from '../log';
import { findTask } from '../tasks/task';
import type { JobContext } from './context';
import { jobKinds, type Handler, type JobKind } from './kinds';
import { isUnfinished, queueEvents } from './queue';
import { runOnThread, stopThreads, type Lane } from './threads';

const mostAttempts = 3;
const keptFor = 7 * 24 * 60 * 60_000;
/** How long to leave the queue when the database cannot be written, as on a full disk. */
const retryDelay = 5000;

const running = new Map<Lane, { id: number; controller: AbortController; ended: Promise<void> }>();
let isStarted = false;

function isRunning(id: number): boolean {
  return db.select().from(jobs).where(eq(jobs.id, id)).get()?.state === 'running';
}

function update(id: number, change: Partial<Job>): void {
  db.update(jobs)
    .set(change)
    .where(and(eq(jobs.id, id), eq(jobs.state, 'running')))
    .run();
}

function contextFor(job: Job, lane: Lane, controller: AbortController): JobContext {
  const { signal } = controller;
  const report = (progress: number, step: string): void => {
    try {
      update(job.id, { progress, step });
    } catch (error) {
      log.warn({ err: error, job: job.id }, 'Progress could not be saved');
    }
  };
  const save = (write: () => void): void =>
    transaction(() => {
      if (!isRunning(job.id)) controller.abort();
      signal.throwIfAborted();
      write();
    });
  return {
    task: findTask(job.taskId)!,
    work: (name, input) => runOnThread(name, input, { lane, signal, onProgress: report }),
    report,
    save,
    finish: (write) =>
      save(() => {
        write();
        update(job.id, { state: 'done', progress: 1, finishedAt: new Date() });
      })
  };
}

async function run(job: Job, lane: Lane, controller: AbortController): Promise<void> {
  try {
    const context = contextFor(job, lane, controller);
    await jobKinds[job.kind as JobKind].run(context, job.payload as never);
    update(job.id, { state: 'done', progress: 1, finishedAt: new Date() });
  } catch (error) {
    if (controller.signal.aborted) return;
    log.error({ err: error, job: job.id, kind: job.kind }, 'A job failed');
    const isRefusal = error instanceof InputError;
    const attempts = job.attempts + 1;
    if (!isRefusal && attempts < mostAttempts) return update(job.id, { state: 'queued', attempts });
    const message = isRefusal
      ? error.message
      : 'It stopped unexpectedly, and nothing was lost. Try again, or ask your administrator to read the log.';
    update(job.id, { state: 'failed', attempts, error: message, finishedAt: new Date() });
  }
}

function waitFor({ kind, createdAt }: Job): number {
  const { delay }: Handler = jobKinds[kind as JobKind];
  return delay ? createdAt.getTime() + delay - Date.now() : 0;
}

function wakeIn(milliseconds: number): void {
  setTimeout(serveLanes, milliseconds).unref();
}

function serve(lane: Lane): void {
  const current = running.get(lane);
  if (current) {
    if (!isRunning(current.id)) current.controller.abort();
    return;
  }
  const kinds = Object.keys(jobKinds).filter((kind) => jobKinds[kind as JobKind].lane === lane);
  // Nothing is running in this lane, so a job that says it is was cut off, and starts again.
  const isNext = and(isUnfinished, inArray(jobs.kind, kinds));
  const waiting = db.select().from(jobs).where(isNext).orderBy(jobs.id).all();
  if (waiting.length === 0) return;
  const job = waiting.find((job) => waitFor(job) <= 0);
  if (!job) return wakeIn(waitFor(waiting[0]));
  db.update(jobs).set({ state: 'running' }).where(eq(jobs.id, job.id)).run();
  const controller = new AbortController();
  const ended = run(job, lane, controller)
    .then(() => void setImmediate(serveLanes), tryLater)
    .finally(() => running.delete(lane));
  running.set(lane, { id: job.id, controller, ended });
}

function tryLater(error: unknown): void {
  log.error({ err: error }, 'The job queue could not be updated');
  wakeIn(retryDelay);
}

function serveLanes(): void {
  if (!isStarted) return;
  try {
    serve('quick');
    serve('long');
  } catch (error) {
    tryLater(error);
  }
}

/** Starts on the queue, including whatever was unfinished when the server last stopped. */
export function startJobs(): void {
  if (isStarted) return;
  db.delete(jobs)
    .where(lt(jobs.finishedAt, new Date(Date.now() - keptFor)))
    .run();
  isStarted = true;
  queueEvents.on('change', serveLanes);
  serveLanes();
}

/** Leaves running jobs as they are in the table, to be picked up by the next start. */
export async function stopJobs(): Promise<void> {
  isStarted = false;
  queueEvents.off('change', serveLanes);
  for (const { controller } of running.values()) controller.abort();
  await Promise.all([...running.values()].map(({ ended }) => ended));
  await stopThreads();
}

/** Resolves once no job of these kinds is waiting or running. */
export async function jobsFinished(kinds = Object.keys(jobKinds) as JobKind[]): Promise<void> {
  const isAwaited = and(isUnfinished, inArray(jobs.kind, kinds));
  while (db.select().from(jobs).where(isAwaited).get()) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
