/** Lists of the school's people and classes. */
import { pageOf, type Paging } from '#lib/paging.ts';
import { and, count, desc, eq, isNull, ne, sql } from 'drizzle-orm';
import { ownClasses, runnableClasses } from '../access';
import { db } from '../db';
import { classes, departments, memberships, users } from '../db/schema/accounts';
import type { Class, Department, User } from '../db/schema/accounts';
import { identities } from '../db/schema/sign-in';
import { assignments, tasks } from '../db/schema/tasks';
import { studentsOf, teachersOf, type Person } from './school';

export type Listed = Pick<
  User,
  'id' | 'name' | 'email' | 'username' | 'role' | 'isAdministrator' | 'isActive'
> & { department: string | null; canSignIn: boolean };

export const canSignIn =
  sql`(${users.passwordHash} is not null or ${users.id} in (select ${identities.userId} from ${identities}))`.mapWith(
    Boolean
  );

/** A page of staff or of students, narrowed by the address's `search`. */
export function listPeople(
  who: 'staff' | 'students',
  url: URL
): { people: Listed[]; paging: Paging } {
  const { id, name, email, username, role, isAdministrator, isActive } = users;
  const search = url.searchParams.get('search')?.trim() ?? '';
  const isListed = and(
    (who === 'students' ? eq : ne)(role, 'student'),
    isNull(users.erasedAt),
    sql`instr(lower(concat_ws(' ', ${name}, ${email}, ${username})), lower(${search})) > 0`
  );
  const paging = pageOf(url, db.select({ all: count() }).from(users).where(isListed).get()!.all);
  const department = departments.name;
  const people = db
    .select({ id, name, email, username, role, isAdministrator, isActive, department, canSignIn })
    .from(users)
    .leftJoin(departments, eq(departments.id, users.departmentId))
    .where(isListed)
    .orderBy(desc(isActive), name)
    .limit(paging.limit)
    .offset(paging.offset)
    .all();
  return { people, paging };
}

export function allStaff(): Person[] {
  return db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(and(ne(users.role, 'student'), eq(users.isActive, true)))
    .orderBy(users.name)
    .all();
}

export function listDepartments(): (Pick<Department, 'id' | 'name'> & { staff: number })[] {
  return db
    .select({ id: departments.id, name: departments.name, staff: count(users.id) })
    .from(departments)
    .leftJoin(users, and(eq(users.departmentId, departments.id), eq(users.isActive, true)))
    .groupBy(departments.id)
    .orderBy(departments.name)
    .all();
}

export interface ClassSummary extends Pick<Class, 'id' | 'name'> {
  students: number;
  teachers: string[];
  assignments: number;
}

/** The classes that a teacher or head runs, her own first. */
export function listClasses(user: User, url: URL): { classes: ClassSummary[]; paging: Paging } {
  const isRun = runnableClasses(user);
  const paging = pageOf(url, db.select({ all: count() }).from(classes).where(isRun).get()!.all);
  const listed = db
    .select({ id: classes.id, name: classes.name, assignments: count(assignments.id) })
    .from(classes)
    .leftJoin(assignments, eq(assignments.classId, classes.id))
    .where(isRun)
    .groupBy(classes.id)
    .orderBy(desc(ownClasses(user)), classes.name)
    .limit(paging.limit)
    .offset(paging.offset)
    .all()
    .map((group) => ({
      ...group,
      students: studentsOf(group.id).length,
      teachers: teachersOf(group.id).map(({ name }) => name)
    }));
  return { classes: listed, paging };
}

export function classNamesOf(userId: number): string[] {
  return db
    .select({ name: classes.name })
    .from(memberships)
    .innerJoin(classes, eq(classes.id, memberships.classId))
    .where(eq(memberships.userId, userId))
    .orderBy(classes.name)
    .all()
    .map(({ name }) => name);
}

export function workSetTo(classId: number): { id: number; title: string; dueAt: Date | null }[] {
  return db
    .select({ id: assignments.id, title: tasks.title, dueAt: assignments.dueAt })
    .from(assignments)
    .innerJoin(tasks, eq(tasks.id, assignments.taskId))
    .where(eq(assignments.classId, classId))
    .orderBy(desc(assignments.id))
    .all();
}
