/**
 * A change makes a new version of the rubric. Unless it only rewords, a class with released marks
 * keeps the version that it was marked by, for its late work and its appeals too.
 */
import { InputError } from '#lib/input-error.ts';
import { sum } from '#lib/scoring/statistics.ts';
import { and, eq, getTableColumns, isNotNull, isNull } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { insertAll } from '../db/bulk';
import type { User } from '../db/schema/accounts';
import { marks, type Mark } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments, rubrics, type Rubric } from '../db/schema/tasks';
import { cancelJobs, enqueue } from '../jobs/queue';
import { endOutdated } from '../markers/appointments';
import { hashOf } from '../marking/responses';
import { settle, settleTask } from '../marking/settle';
import { hasRelease } from '../marking/withdrawal';
import { postHolders } from './listing';
import {
  conversionsOf,
  convertScores,
  counterpart,
  depthOf,
  describeDifference,
  isSameScale
} from './rubric-difference';
import type { Conversion, Depth, RubricContent } from './rubric-difference';
import {
  assignmentsOf,
  findAssignment,
  findTask,
  type StoredAssignment,
  type StoredTask
} from './task';

/** What a new scale does to unreleased marks: convert them, mark again, or finish on the old scale. */
export const carryOvers = ['convert', 'again', 'keep'] as const;
export type CarryOver = (typeof carryOvers)[number];

export interface ChangePreview {
  /** Stands for all the rest, so that consent to one change is not taken for another. */
  token: string;
  depth: Depth;
  differences: string[];
  conversions: Conversion[];
  /** The names of the classes with released marks. */
  released: string[];
  /** How many responses in the other classes have a person's mark. */
  marked: number;
  /** The names of the markers that would stop. */
  stopped: string[];
}

function personMarks({ id, task }: StoredAssignment): Mark[] {
  return db
    .select(getTableColumns(marks))
    .from(responses)
    .innerJoin(marks, eq(marks.responseId, responses.id))
    .innerJoin(rubrics, and(eq(rubrics.id, marks.rubricId), eq(rubrics.scale, task.rubric.scale)))
    .where(
      and(
        eq(responses.assignmentId, id),
        eq(responses.isCurrent, true),
        isNotNull(marks.personId),
        isNull(marks.withdrawnAt)
      )
    )
    .orderBy(marks.id)
    .all();
}

function countMarkedIn(assignment: StoredAssignment): number {
  return new Set(personMarks(assignment).map(({ responseId }) => responseId)).size;
}

function followers(task: StoredTask): StoredAssignment[] {
  return assignmentsOf(task.id).filter(({ keptRubricId }) => keptRubricId === null);
}

function previewOf(
  old: RubricContent,
  next: RubricContent,
  touched: Pick<ChangePreview, 'released' | 'marked' | 'stopped'>
): ChangePreview {
  return {
    ...touched,
    token: hashOf(JSON.stringify([next, touched.released, touched.stopped, touched.marked > 0])),
    depth: depthOf(old, next),
    differences: describeDifference(old, next),
    conversions: conversionsOf(old, next)
  };
}

/** Undefined when the change touches no mark and no marker. */
export function previewChange(task: StoredTask, next: RubricContent): ChangePreview | undefined {
  const depth = depthOf(task.rubric, next);
  if (depth === 'none') return undefined;
  const all = followers(task);
  const released = all.filter(({ id }) => hasRelease(id));
  const marked = sum(all.filter((one) => !released.includes(one)).map(countMarkedIn));
  const stopped = depth === 'scale' ? [...new Set(postHolders(task).map(({ name }) => name))] : [];
  if (released.length + marked + stopped.length === 0) return undefined;
  return previewOf(task.rubric, next, {
    released: released.map((one) => one.class.name),
    marked,
    stopped
  });
}

function keepRubric({ id }: StoredAssignment, keptRubricId: number | null): void {
  db.update(assignments).set({ keptRubricId }).where(eq(assignments.id, id)).run();
}

/** Each copy names the first mark's author. A converted score is no one's blind judgement, so it is not evidence. */
function convertMarks(assignment: StoredAssignment, by: User, next: Rubric): void {
  const { task } = assignment;
  const keepsLevels = task.criteria.every((from) =>
    isSameScale(from, counterpart(next, from.key) ?? from)
  );
  const copies = personMarks(assignment)
    .map((mark) => ({
      ...mark,
      id: undefined,
      createdAt: undefined,
      rubricId: next.id,
      isBlind: mark.isBlind && keepsLevels,
      scores: convertScores(task.rubric, next, mark.scores)
    }))
    .filter(({ scores }) => Object.keys(scores).length > 0);
  insertAll(marks, copies);
  const summary = 'carried a mark over to the new scale';
  audit(
    copies.map(({ responseId }) => ({ by, task, responseId, action: 'mark.converted', summary }))
  );
}

function carry(assignment: StoredAssignment, by: User, next: Rubric, carryOver?: CarryOver): void {
  if (assignment.task.rubric.scale === next.scale || countMarkedIn(assignment) === 0) return;
  if (!carryOver) throw new InputError('Choose what happens to the marks already given.');
  if (carryOver === 'keep') keepRubric(assignment, assignment.task.rubric.id);
  if (carryOver === 'convert') convertMarks(assignment, by, next);
}

export function changeRubric(
  task: StoredTask,
  by: User,
  next: RubricContent,
  carryOver?: CarryOver
): void {
  const { rubric: old } = task;
  const depth = depthOf(old, next);
  if (depth === 'none') return;
  transaction(() => {
    const before = followers(task);
    const [version, scale] = [old.version + 1, old.scale + Number(depth === 'scale')];
    const rubric = db
      .insert(rubrics)
      .values({ ...next, taskId: task.id, version, scale, createdBy: by.id })
      .returning()
      .get();
    const summary = `changed the rubric of “${task.title}”. ${describeDifference(old, next).join(' ')}`;
    audit({ by, task, action: 'rubric.changed', summary });
    if (depth === 'wording') return;

    for (const assignment of before) {
      if (hasRelease(assignment.id)) keepRubric(assignment, old.id);
      else carry(assignment, by, rubric, carryOver);
    }
    if (depth === 'scale') cancelJobs(task.id, 'train');
    endOutdated(findTask(task.id)!);
    settleTask(task.id);
    enqueue('scorecards', task.id, {});
  });
}

/** What would follow if a class that kept an earlier rubric took up the task's current one. */
export function previewCatchUp(assignment: StoredAssignment): ChangePreview | undefined {
  if (assignment.keptRubricId === null) return undefined;
  const released = hasRelease(assignment.id) ? [assignment.class.name] : [];
  const touched = { released, marked: countMarkedIn(assignment), stopped: [] };
  return previewOf(assignment.task.rubric, findTask(assignment.taskId)!.rubric, touched);
}

export function catchUp(
  { id }: StoredAssignment,
  by: User,
  carryOver?: Exclude<CarryOver, 'keep'>
): void {
  transaction(() => {
    const assignment = findAssignment(id)!;
    if (hasRelease(id)) {
      throw new InputError('Students have seen marks on this rubric. Withdraw the release first.');
    }
    const task = findTask(assignment.taskId)!;
    carry(assignment, by, task.rubric, carryOver);
    keepRubric(assignment, null);
    const summary = `moved ${assignment.class.name} to the current rubric`;
    audit({ by, task, action: 'rubric.adopted', summary });
    settle(findAssignment(id)!);
    enqueue('mark', task.id, {});
    enqueue('scorecards', task.id, {});
  });
}
