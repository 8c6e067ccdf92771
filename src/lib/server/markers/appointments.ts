import { InputError } from '#lib/input-error.ts';
import { defaultBudget } from '#lib/scoring/agreement/budget.ts';
import { judgeHiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
import { buildScorecard, type Scorecard } from '#lib/scoring/agreement/scorecard.ts';
import type { ErrorBudget } from '#lib/scoring/agreement/types.ts';
import { listed, postLabels } from '#lib/wording.ts';
import { and, eq } from 'drizzle-orm';
import { mayOverrideBar, type TaskMarker } from '../access';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { departments, type User } from '../db/schema/accounts';
import { appointments, type Appointment, type Ending, type Post } from '../db/schema/markers';
import { enqueue } from '../jobs/queue';
import { settleTask } from '../marking/settle';
import { findTask, type StoredTask } from '../tasks/task';
import { evidenceOn } from './evidence';
import { inPost } from './in-post';
import { findMarker, isHirable, whyOutdated } from './markers';
import { studyIfNew } from './study-job';

export interface Hiring {
  post: Post;
  /** Criterion keys. */
  criteria: string[];
  reason?: string;
  budget?: ErrorBudget;
}

export interface Departure {
  by: User | null;
  ending: Ending;
  reason: string;
}

export function criterionNames(task: StoredTask, keys: string[]): string {
  return listed(keys.map((key) => task.criteria.find((one) => one.key === key)?.name ?? key));
}

/** Takes criteria from a marker, and ends its appointment once it holds none. The caller settles. */
function takeCriteria(
  task: StoredTask,
  held: Appointment,
  keys: string[],
  departure: Departure
): void {
  const taken = held.heldCriteria.filter((key) => keys.includes(key));
  if (taken.length === 0) return;
  const { by, ending, reason } = departure;
  const heldCriteria = held.heldCriteria.filter((key) => !taken.includes(key));
  const ended = { endedAt: new Date(), endedBy: by?.id, ending, endReason: reason };
  db.update(appointments)
    .set({ heldCriteria, ...(heldCriteria.length === 0 && ended) })
    .where(eq(appointments.id, held.id))
    .run();
  const verb = ending === 'outdated' ? 'stopped' : ending;
  const deed = `${verb} ${findMarker(held.markerId)!.name} on ${criterionNames(task, taken)}`;
  audit({ by, task, action: `marker.${ending}`, summary: reason ? `${deed}: ${reason}` : deed });
}

/** Why no marker may be an automarker for a task, if none may. */
export function automarkingBan({ departmentId }: StoredTask): string | undefined {
  const department = db.select().from(departments).where(eq(departments.id, departmentId)).get()!;
  if (department.allowsAutomarking) return undefined;
  return `The head of ${department.name} does not allow automarking.`;
}

/** Tells whether the hiring needs a head's override, and refuses it if it cannot have one. */
function checkAutomarker(
  { id, task }: TaskMarker,
  by: User,
  hiring: Hiring,
  scorecard: Scorecard
): boolean {
  const below = hiring.criteria.filter((key) => !judgeHiringBar(scorecard.criteria[key]).isCleared);
  // The bar does not count spot checks, so by itself it would let a suspended marker straight back.
  const isSuspension = and(eq(appointments.markerId, id), eq(appointments.ending, 'suspended'));
  const wasSuspended = db.select().from(appointments).where(isSuspension).get() !== undefined;
  if (below.length === 0 && !wasSuspended) return false;
  const shortfall = wasSuspended
    ? 'It was suspended as an automarker.'
    : `It has not cleared the hiring bar on ${criterionNames(task, below)}.`;
  if (!mayOverrideBar(by, task)) {
    throw new InputError(`${shortfall} Hire it as an assistant, or ask your head of department.`);
  }
  if (!hiring.reason) throw new InputError(`${shortfall} Give your reason for overriding the bar.`);
  return true;
}

/** Hires a marker, in place of whichever markers hold those criteria. */
export function hireMarker(marker: TaskMarker, by: User, hiring: Hiring): Appointment {
  const { trustworthiness, gaming } = marker;
  // The rubric may have changed while this waited for its turn to write.
  const task = findTask(marker.taskId)!;
  const { post, reason = '', budget = defaultBudget } = hiring;
  const asked = task.criteria.map(({ key }) => key).filter((key) => hiring.criteria.includes(key));
  if (asked.length === 0) throw new InputError('Choose at least one criterion.');
  const ban = post === 'automarker' && automarkingBan(task);
  if (ban) throw new InputError(ban);
  // Hiring it again would wipe its running check, and spot check marks that people have seen.
  const own = inPost(task.id).filter((held) => held.markerId === marker.id && held.post === post);
  const criteria = asked.filter((key) => !own.some((held) => held.heldCriteria.includes(key)));
  if (criteria.length === 0) throw new InputError(`${marker.name} already holds that post.`);
  if (!isHirable(marker))
    throw new InputError(`${marker.name} is for comparison, and cannot be hired.`);
  const outdated = whyOutdated(marker, task);
  if (outdated) throw new InputError(`${outdated} Train a successor.`);

  return transaction(() => {
    const evidence = evidenceOn(task, marker.id);
    const scorecard = buildScorecard(task, evidence, { trustworthiness, gaming, budget });
    const isOverride =
      post === 'automarker' && checkAutomarker(marker, by, { ...hiring, criteria }, scorecard);
    for (const held of inPost(task.id)) {
      const isPromoted = held.markerId === marker.id && held.post !== post && post === 'automarker';
      takeCriteria(task, held, criteria, {
        by,
        ending: isPromoted ? 'promoted' : 'replaced',
        reason: ''
      });
    }
    const limits = criteria.map((key) => [key, scorecard.criteria[key].threshold.doubtLimit]);
    const appointment = db
      .insert(appointments)
      .values({
        taskId: task.id,
        markerId: marker.id,
        hiredBy: by.id,
        heldCriteria: criteria,
        doubtLimits: Object.fromEntries(limits),
        post,
        criteria,
        reason,
        isOverride,
        budget,
        scorecard
      })
      .returning()
      .get();
    const role = `${postLabels[post].toLowerCase()} for ${criterionNames(task, criteria)}`;
    const deed = `hired ${marker.name} as ${role}${isOverride ? ', overriding the bar' : ''}`;
    audit({ by, task, action: 'marker.hired', summary: reason ? `${deed}: ${reason}` : deed });
    settleTask(task.id);
    enqueue('mark', task.id, {});
    studyIfNew(marker);
    return appointment;
  });
}

/** Ends an appointment at once. Its unreleased marks go back to people, and nothing is deleted. */
export function endAppointment({ id, taskId }: Appointment, departure: Departure): void {
  transaction(() => {
    const held = inPost(taskId).find((appointment) => appointment.id === id);
    if (!held) throw new InputError('This marker has already left its post.');
    takeCriteria(findTask(taskId)!, held, held.heldCriteria, departure);
    settleTask(taskId);
  });
}

/** Stops markers that a new scale, an upgrade or an erasure has left unable to mark. */
export function endOutdated(task: StoredTask): void {
  for (const appointment of inPost(task.id)) {
    const marker = findMarker(appointment.markerId)!;
    const reason = whyOutdated(marker, task);
    if (!reason) continue;
    endAppointment(appointment, {
      by: null,
      ending: marker.retiredAt ? 'retired' : 'outdated',
      reason
    });
  }
}
