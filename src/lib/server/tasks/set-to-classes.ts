import { InputError } from '#lib/input-error.ts';
import { and, eq, isNotNull } from 'drizzle-orm';
import { runnableClasses } from '../access';
import { createClass } from '../accounts/classes';
import { studentsOf } from '../accounts/school';
import { db, transaction } from '../db';
import { classes, type Class, type User } from '../db/schema/accounts';
import { assignments } from '../db/schema/tasks';
import { notify } from '../notifications/notify';
import { assignmentsOf, setTask } from './task';
import type { AssignmentSettings, StoredAssignment, StoredTask } from './task';

export function classChoices(
  task: StoredTask,
  user: User
): { id: number; name: string; students: number; isSet: boolean }[] {
  const isThisTask = and(eq(assignments.classId, classes.id), eq(assignments.taskId, task.id));
  return db
    .selectDistinct({
      id: classes.id,
      name: classes.name,
      isSet: isNotNull(assignments.id).mapWith(Boolean)
    })
    .from(classes)
    .leftJoin(assignments, isThisTask)
    .where(runnableClasses(user))
    .orderBy(classes.name)
    .all()
    .map((choice) => ({ ...choice, students: studentsOf(choice.id).length }));
}

/** Sets a task to some classes, and to a new one if it is named. */
export function setToClasses(
  task: StoredTask,
  by: User,
  {
    chosen,
    newClass,
    settings
  }: { chosen: Class[]; newClass?: string; settings: AssignmentSettings }
): StoredAssignment[] {
  if (chosen.length === 0 && !newClass) throw new InputError('Choose a class, or name a new one.');
  return transaction(() =>
    [...chosen, ...(newClass ? [createClass(by, newClass)] : [])].map((to) => {
      if (assignmentsOf(task.id).some(({ classId }) => classId === to.id)) {
        throw new InputError(`${to.name} already has this task. To set it again, make a copy.`);
      }
      const assignment = setTask(task, to, by, settings);
      const students = studentsOf(to.id).map(({ id }) => id);
      notify(students, `You have new work: “${task.title}”.`, `/work/${assignment.id}`);
      return assignment;
    })
  );
}
