/** An automarker's error budget: the evidence to choose one on, and changing it in post. */
import { InputError } from '#lib/input-error.ts';
import { keepThreshold, type BudgetRow } from '#lib/scoring/agreement/budget.ts';
import { formatShare } from '#lib/scoring/agreement/figure.ts';
import type { ErrorBudget } from '#lib/scoring/agreement/types.ts';
import type { Criterion } from '#lib/scoring/task.ts';
import { eq, max } from 'drizzle-orm';
import type { TaskMarker } from '../access';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import type { User } from '../db/schema/accounts';
import { appointments, type Appointment } from '../db/schema/markers';
import { marks } from '../db/schema/marking';
import { settleTask } from '../marking/settle';
import type { StoredTask } from '../tasks/task';
import { evidenceOn } from './evidence';
import { inPost } from './in-post';
import { findMarker } from './markers';

export interface HeldBudget extends ErrorBudget {
  /** The id of the last mark kept under a looser budget, which it would be unfair to test by this one. */
  checkedAfter?: number;
}

export interface BudgetCriterion extends Pick<Criterion, 'key' | 'name' | 'min' | 'max' | 'step'> {
  /** In columns, which take a page a third of the time and space that rows do. */
  evidence: Record<keyof BudgetRow, number[]>;
}

/** The evidence with nothing that names a response, so that a page can try any budget on it. */
export function budgetCriteriaOf(
  { id, task }: TaskMarker,
  evidence = evidenceOn(task, id)
): BudgetCriterion[] {
  return task.criteria.map(({ key, name, min, max, step }) => {
    const rows = evidence[key].toSorted((one, other) => one.doubt - other.doubt);
    const column = (field: keyof BudgetRow): number[] => rows.map((row) => row[field]);
    const columns = { person: column('person'), score: column('score'), doubt: column('doubt') };
    return { key, name, min, max, step, evidence: columns };
  });
}

function lastMarkOf({ id }: Appointment): number | undefined {
  const found = db
    .select({ id: max(marks.id) })
    .from(marks)
    .where(eq(marks.appointmentId, id));
  return found.get()?.id ?? undefined;
}

/** Sets new limits on doubt from today's evidence. Work that it has kept or referred stays so. */
export function changeBudget(
  { id, task }: Appointment & { task: StoredTask },
  by: User,
  wanted: ErrorBudget
): void {
  transaction(() => {
    const held = inPost(task.id).find((appointment) => appointment.id === id);
    if (held?.post !== 'automarker') {
      throw new InputError('Only an automarker in post has an error budget.');
    }
    const evidence = evidenceOn(task, held.markerId);
    const limits = task.criteria
      .filter(({ key }) => held.heldCriteria.includes(key))
      .map((criterion) => [
        criterion.key,
        keepThreshold(task.kind, criterion, evidence[criterion.key], wanted).doubtLimit
      ]);
    const before: HeldBudget = held.budget;
    const checkedAfter = wanted.misses < before.misses ? lastMarkOf(held) : before.checkedAfter;
    const budget: HeldBudget = { ...wanted, checkedAfter };
    const doubtLimits = { ...held.doubtLimits, ...Object.fromEntries(limits) };
    db.update(appointments).set({ budget, doubtLimits }).where(eq(appointments.id, id)).run();

    const words = ({ misses, confidence }: ErrorBudget): string =>
      `${formatShare(misses)} at ${formatShare(confidence)} confidence`;
    const summary = `set the error budget of ${findMarker(held.markerId)!.name} to ${words(wanted)}, from ${words(before)}`;
    audit({ by, task, action: 'marker.budget', summary });
    settleTask(task.id);
  });
}
