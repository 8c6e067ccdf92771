/** Ordering training. `training-job.ts` carries it out. */
import { InputError } from '#lib/input-error.ts';
import { kindsThatObey } from '#lib/scoring/models/guidance.ts';
import { fewestTrainingMarks, hirableKinds, type MarkerKind } from '#lib/scoring/models/types.ts';
import { listed } from '#lib/wording.ts';
import { eq, max } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import type { User } from '../db/schema/accounts';
import { markers } from '../db/schema/markers';
import { cancelJobs, enqueue, unfinishedJobs } from '../jobs/queue';
import type { StoredTask } from '../tasks/task';
import { countMarked } from './evidence';
import { lendersTo, type Loan } from './lenders';
import { isHirable } from './markers';
import { openRound } from './rounds';

/** `byId` is null when no one asked. */
export type Order = { version: number; byId: number | null } & (
  { kinds: MarkerKind[]; roundId: number } | { origin: Loan; lenderIds: number[] }
);

/** These come first, so that there is soon something to read. */
export const firstKinds: MarkerKind[] = ['additive', 'length', 'commonest'];
const laterKinds = hirableKinds.filter((kind) => !firstKinds.includes(kind));

function nextVersion(taskId: number): number {
  const found = db
    .select({ version: max(markers.version) })
    .from(markers)
    .where(eq(markers.taskId, taskId));
  return (found.get()?.version ?? 0) + 1;
}

function ordersOn(taskId: number): Order[] {
  return unfinishedJobs(taskId).flatMap(({ kind, payload }) =>
    kind === 'train' ? (payload as Order) : []
  );
}

export function isTraining(taskId: number): boolean {
  return ordersOn(taskId).length > 0;
}

/** Whether training that a person asked for is under way. Any other gives way to a person's. */
export function isTrainingAsAsked(taskId: number): boolean {
  return ordersOn(taskId).some(({ byId }) => byId !== null);
}

function requireMarks(task: StoredTask): number {
  const marked = countMarked(task);
  if (marked >= fewestTrainingMarks) return marked;
  throw new InputError(
    `Training needs ${fewestTrainingMarks} marked responses, and there are ${marked}.`
  );
}

/** Queues a job for each stage. Call it in a transaction. */
export function orderTraining(task: StoredTask, by: User | null, stages: MarkerKind[][]): void {
  const marked = requireMarks(task);
  const obedient = kindsThatObey(task.guidance);
  const order = {
    version: nextVersion(task.id),
    byId: by?.id ?? null,
    roundId: openRound(task, marked)
  };
  for (const stage of stages) {
    const kinds = stage.filter((kind) => obedient.includes(kind) || !isHirable({ kind }));
    if (kinds.length > 0) enqueue('train', task.id, { ...order, kinds });
  }
  const summary = `started training candidates on ${marked} marks`;
  audit({ by, task, action: 'marker.training', summary });
}

export function startTraining(task: StoredTask, by: User, stages = [firstKinds, laterKinds]): void {
  transaction(() => {
    if (isTrainingAsAsked(task.id)) return;
    cancelJobs(task.id, 'train');
    orderTraining(task, by, stages);
  });
}

/** Trains one candidate with the marks of other tasks that this person may read. */
export function startLoan(task: StoredTask, by: User, origin: Loan, taskIds: number[]): void {
  transaction(() => {
    const lenders = lendersTo(task, by, origin).filter(({ id }) => taskIds.includes(id));
    if (lenders.length === 0) throw new InputError('Choose at least one task to learn from.');
    if (origin === 'combined') requireMarks(task);
    if (isTrainingAsAsked(task.id))
      throw new InputError('Wait for the training under way, or cancel it.');
    cancelJobs(task.id, 'train');
    const lenderIds = lenders.map(({ id }) => id);
    enqueue('train', task.id, { origin, lenderIds, version: nextVersion(task.id), byId: by.id });
    const titles = listed(lenders.map(({ title }) => `“${title}”`));
    const summary = `started training a ${origin} marker on the marks of ${titles}`;
    audit({ by, task, action: 'marker.training', summary });
  });
}
