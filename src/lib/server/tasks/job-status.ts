/** A task's jobs as pages show them. */
import type { Job } from '../db/schema/records';
import { latestJob, unfinishedJobs } from '../jobs/queue';

const jobTitles = {
  screen: 'Screening responses',
  mark: 'Marking',
  train: 'Training candidates'
} as const;

type ShownKind = keyof typeof jobTitles;
export type JobStatus = Pick<Job, 'state' | 'progress' | 'step' | 'error'>;

export function statusOf({ state, progress, step, error }: Job): JobStatus {
  return { state, progress, step, error };
}

/** The job of a kind that is under way, or else the last one, which may have failed. */
export function currentJob(taskId: number, kind: ShownKind): JobStatus | undefined {
  const job = unfinishedJobs(taskId).find((one) => one.kind === kind) ?? latestJob(taskId, kind);
  return job && statusOf(job);
}

/** The jobs that are under way, and any whose last run failed. */
export function jobsBehind(taskId: number, kinds: ShownKind[]): (JobStatus & { title: string })[] {
  return kinds.flatMap((kind) => {
    const job = currentJob(taskId, kind);
    return job && job.state !== 'done' ? { ...job, title: jobTitles[kind] } : [];
  });
}
