/**
 * Who may see and do what. Each `require` function loads a row for someone with a right to it, and
 * answers 404 otherwise, so that missing and forbidden look the same. Writes take these rows.
 */
import { error, redirect } from '@sveltejs/kit';
import { and, eq, exists, inArray, not, or, sql, type Column, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { findSchool } from './accounts/school';
import { db } from './db';
import { classes, departments, memberships, users } from './db/schema/accounts';
import type { Class, Department, User } from './db/schema/accounts';
import { appeals, type Appeal } from './db/schema/appeals';
import { concerns, type Concern } from './db/schema/concerns';
import { appointments, markers, type Appointment, type MarkerRow } from './db/schema/markers';
import { handovers } from './db/schema/marking';
import { responses, type ResponseRow } from './db/schema/responses';
import { assignments, tasks } from './db/schema/tasks';
import { findAssignment, findTask, type StoredAssignment, type StoredTask } from './tasks/task';

type Id = string | number;
export type StoredResponse = ResponseRow & { assignment: StoredAssignment };
export type TaskMarker = MarkerRow & { task: StoredTask };
export type StoredAppeal = Appeal & { response: StoredResponse };
export type StoredConcern = Concern & { assignment: StoredAssignment };

/** Every route lies in one of these groups. A route in none is closed to all. */
const routeGroups: Record<string, (user: User) => boolean> = {
  '(everyone)': () => true,
  '(student)': (user) => user.role === 'student',
  '(staff)': (user) => user.role !== 'student',
  '(head)': (user) => user.role === 'head',
  '(administrator)': (user) => user.isAdministrator
};

export const noSuchPage = 'There is no such page, or it is not yours to see.';

export function deny(): never {
  error(404, noSuchPage);
}

function allow<Row>(row: Row | undefined, isAllowed: (row: Row) => unknown): Row {
  return row && isAllowed(row) ? row : deny();
}

/** No row has the id 0. */
function toId(id: Id): number {
  return /^\d{1,15}$/.test(String(id)) ? Number(id) : 0;
}

function requireRow<Table extends SQLiteTable & { id: Column }>(
  table: Table,
  id: Id
): Table['$inferSelect'] {
  return (
    db
      .select()
      .from(table)
      .where(eq(table.id, toId(id)))
      .get() ?? deny()
  );
}

export function requireRoute(user: User | null, routeId: string, url: URL): void {
  const group = routeId.split('/')[1];
  if (group === '(public)') return;
  if (!user) redirect(303, `/sign-in?next=${encodeURIComponent(url.pathname + url.search)}`);
  if (!routeGroups[group]?.(user)) deny();
}

function heads(user: User, departmentId: number | null): boolean {
  return user.role === 'head' && user.departmentId === departmentId;
}

function isMember(userId: number, classId: number): boolean {
  const isPair = and(eq(memberships.classId, classId), eq(memberships.userId, userId));
  return db.select().from(memberships).where(isPair).get() !== undefined;
}

export function runsClass(user: User, { id, departmentId }: Class): boolean {
  return user.role !== 'student' && (heads(user, departmentId) || isMember(user.id, id));
}

/** A condition on `classes`: those that a person belongs to. */
export function ownClasses(user: User): SQL {
  const own = db
    .select({ id: memberships.classId })
    .from(memberships)
    .where(eq(memberships.userId, user.id));
  return inArray(classes.id, own);
}

/** A condition on `classes`: those whose work a teacher or head may open. */
export function runnableClasses(user: User): SQL {
  if (user.role !== 'head') return ownClasses(user);
  return or(ownClasses(user), eq(classes.departmentId, user.departmentId!))!;
}

/** A condition on `tasks`: those that a person owns, teaches or is head over. */
function manageableTasks(user: User): SQL {
  const taught = db
    .select({ id: assignments.taskId })
    .from(assignments)
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .where(ownClasses(user));
  const headed = user.role === 'head' ? eq(tasks.departmentId, user.departmentId!) : undefined;
  return or(eq(tasks.ownerId, user.id), inArray(tasks.id, taught), headed)!;
}

/** A condition on `tasks`: those that a teacher or head may read, set and copy. */
export function visibleTasks(user: User): SQL {
  const shared = and(eq(tasks.isShared, true), eq(tasks.departmentId, user.departmentId!));
  return or(manageableTasks(user), shared)!;
}

/** To `manage` is to train, hire and fire. To `edit` is to change the prompt or rubric. */
export type TaskRight = 'view' | 'manage' | 'edit';

export function mayUseTask(user: User, task: StoredTask, right: TaskRight): boolean {
  if (user.role === 'student') return false;
  if (right === 'edit') return task.ownerId === user.id || heads(user, task.departmentId);
  const allowed = right === 'view' ? visibleTasks(user) : manageableTasks(user);
  const isAllowed = and(eq(tasks.id, task.id), allowed);
  return db.select({ id: tasks.id }).from(tasks).where(isAllowed).get() !== undefined;
}

export function mayOverrideBar(user: User, task: StoredTask): boolean {
  return heads(user, task.departmentId);
}

export function requireTask(user: User, id: Id, right: TaskRight): StoredTask {
  return allow(findTask(toId(id)), (task) => mayUseTask(user, task, right));
}

export function requireMarker(user: User, id: Id, right: TaskRight): TaskMarker {
  const marker = requireRow(markers, id);
  return { ...marker, task: requireTask(user, marker.taskId, right) };
}

export function requireAppointment(
  user: User,
  id: Id,
  right: TaskRight
): Appointment & { task: StoredTask } {
  const found = requireRow(appointments, id);
  return { ...found, task: requireTask(user, found.taskId, right) };
}

export function requireClass(user: User, id: Id): Class {
  return allow(requireRow(classes, id), (found) => runsClass(user, found));
}

export function requireAssignment(user: User, id: Id): StoredAssignment {
  return allow(findAssignment(toId(id)), (assignment) => runsClass(user, assignment.class));
}

/** An assignment set to this student's class. Its task holds answers that they must not be sent. */
export function requireOwnAssignment(user: User, id: Id): StoredAssignment {
  const isTheirs = ({ classId }: StoredAssignment): boolean =>
    user.role === 'student' && isMember(user.id, classId);
  return allow(findAssignment(toId(id)), isTheirs);
}

function findResponse(id: Id): StoredResponse {
  const response = requireRow(responses, id);
  return { ...response, assignment: findAssignment(response.assignmentId)! };
}

/** For the class's teachers, their head, and a colleague to whom it was handed. */
export function requireResponse(user: User, id: Id): StoredResponse {
  return allow(findResponse(id), (response) => {
    if (runsClass(user, response.assignment.class)) return true;
    const isHanded = and(eq(handovers.responseId, response.id), eq(handovers.toId, user.id));
    return db.select().from(handovers).where(isHanded).get();
  });
}

/** The reviewer decides, and may come from another class. The class's teachers may look on. */
export function requireAppeal(user: User, id: Id, right: 'view' | 'decide'): StoredAppeal {
  const appeal = requireRow(appeals, id);
  const response = findResponse(appeal.responseId);
  const looksOn = right === 'view' && runsClass(user, response.assignment.class);
  return appeal.reviewerId === user.id || looksOn ? { ...appeal, response } : deny();
}

export function mayPassOn({ reviewerId, response }: StoredAppeal, user: User): boolean {
  return reviewerId === user.id || heads(user, response.assignment.class.departmentId);
}

export function isSafeguardingContact(user: User): boolean {
  return findSchool()?.safeguardingContactId === user.id;
}

/** A possible disclosure of harm, for those who run the class and the safeguarding contact. */
export function requireConcern(user: User, id: Id): StoredConcern {
  const concern = requireRow(concerns, id);
  const assignment = findAssignment(concern.assignmentId)!;
  const isAllowed = isSafeguardingContact(user) || runsClass(user, assignment.class);
  return isAllowed ? { ...concern, assignment } : deny();
}

export function requireDepartment(user: User): Department {
  return allow(requireRow(departments, user.departmentId ?? 0), ({ id }) => heads(user, id));
}

/**
 * A condition on `users`: the students whose password, details and access arrangements a teacher may
 * change. Anyone can put a student on her register, so that is not enough. Either the student's place
 * in one of her classes is vouched for, or no other class has them or their work.
 */
export function inCareOf(user: User): SQL {
  if (user.isAdministrator) return sql`true`;
  const isHers = runnableClasses(user);
  const isMemberOf = (condition: SQL | undefined): SQL =>
    exists(
      db
        .select({ id: classes.id })
        .from(memberships)
        .innerJoin(classes, eq(classes.id, memberships.classId))
        .where(and(eq(memberships.userId, users.id), condition))
    );
  const workElsewhere = db
    .select({ id: responses.id })
    .from(responses)
    .innerJoin(assignments, eq(assignments.id, responses.assignmentId))
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .where(and(eq(responses.studentId, users.id), not(isHers)));
  return or(
    isMemberOf(and(isHers, eq(memberships.isVouched, true))),
    not(or(isMemberOf(not(isHers)), exists(workElsewhere))!)
  )!;
}

export function caresFor(user: User, studentId: number): boolean {
  const isInCare = and(eq(users.id, studentId), inCareOf(user));
  return db.select({ id: users.id }).from(users).where(isInCare).get() !== undefined;
}

/** A student in a class that this teacher or head runs. */
export function requireStudent(user: User, id: Id, right: 'view' | 'change'): User {
  return allow(requireRow(users, id), (student) => {
    if (user.role === 'student' || student.role !== 'student') return false;
    if (right === 'change' && !caresFor(user, student.id)) return false;
    const isShared = and(ownClasses(student), runnableClasses(user));
    return db.select().from(classes).where(isShared).get();
  });
}

export function requireAccount(user: User, id: Id): User {
  return allow(requireRow(users, id), () => user.isAdministrator);
}
