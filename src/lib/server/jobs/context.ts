import type { InputOf, OutputOf, Progress, WorkName } from '../../../worker/main';
import type { StoredTask } from '../tasks/task';

/** What a job's handler works with. A handler may be run again after a restart. */
export interface JobContext {
  task: StoredTask;
  /** Runs on a worker thread, whose progress becomes the job's. */
  work<Name extends WorkName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>>;
  report: Progress;
  /** Writes in one transaction, unless the job was cancelled meanwhile. */
  save(write: () => void): void;
  /** As `save`, and ends the job in the same transaction, for a write that must not be repeated. */
  finish(write: () => void): void;
}
