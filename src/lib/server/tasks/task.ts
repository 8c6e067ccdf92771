import type { Task } from '$lib/scoring/task';
import { desc, eq } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { classes, type Class, type User } from '../db/schema/accounts';
import { assignments, rubrics, tasks } from '../db/schema/tasks';
import type { Assignment, GradeBoundary, Rubric, TaskRow } from '../db/schema/tasks';

/** A stored task with its current rubric. */
export type StoredTask = TaskRow & Task & { rubric: Rubric };

export interface StoredAssignment extends Assignment {
  task: StoredTask;
  class: Class;
}

export function findTask(id: number): StoredTask | undefined {
  const found = db
    .select()
    .from(tasks)
    .innerJoin(rubrics, eq(rubrics.taskId, tasks.id))
    .where(eq(tasks.id, id))
    .orderBy(desc(rubrics.version))
    .get();
  return found && { ...found.tasks, criteria: found.rubrics.criteria, rubric: found.rubrics };
}

/** Only what scoring code needs, so that nothing else ends up inside a marker. */
export function scoringTask(task: Task): Task {
  const { title, kind, prompt, source, guide, modelAnswers, keyPoints, readings, criteria } = task;
  return { title, kind, prompt, source, guide, modelAnswers, keyPoints, readings, criteria };
}

export function findAssignment(id: number): StoredAssignment | undefined {
  const found = db
    .select()
    .from(assignments)
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .where(eq(assignments.id, id))
    .get();
  if (!found) return undefined;
  return { ...found.assignments, class: found.classes, task: findTask(found.assignments.taskId)! };
}

export function assignmentsOf(taskId: number): StoredAssignment[] {
  const task = findTask(taskId)!;
  return db
    .select()
    .from(assignments)
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .where(eq(assignments.taskId, taskId))
    .all()
    .map((found) => ({ ...found.assignments, class: found.classes, task }));
}

export function createTask(
  by: User,
  {
    criteria,
    boundaries = [],
    ...fields
  }: Task & { boundaries?: GradeBoundary[]; isShared?: boolean }
): StoredTask {
  return transaction(() => {
    const task = db
      .insert(tasks)
      .values({ ...fields, ownerId: by.id, departmentId: by.departmentId! })
      .returning()
      .get();
    db.insert(rubrics)
      .values({ taskId: task.id, version: 1, scale: 1, criteria, boundaries, createdBy: by.id })
      .run();
    audit({ by, task, action: 'task.created', summary: `created the task “${task.title}”` });
    return findTask(task.id)!;
  });
}

export type AssignmentSettings = Partial<
  Omit<Assignment, 'id' | 'taskId' | 'classId' | 'createdBy' | 'createdAt'>
>;

export function setTask(
  task: StoredTask,
  to: Class,
  by: User,
  settings: AssignmentSettings = {}
): StoredAssignment {
  return transaction(() => {
    const assignment = db
      .insert(assignments)
      .values({ ...settings, taskId: task.id, classId: to.id, createdBy: by.id })
      .returning()
      .get();
    audit({ by, task, action: 'task.set', summary: `set “${task.title}” to ${to.name}` });
    return { ...assignment, task, class: to };
  });
}
