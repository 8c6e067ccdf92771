import { and, eq, ne } from 'drizzle-orm';
import { db } from '../db';
import { memberships, schools, users, type School } from '../db/schema/accounts';

/** Undefined until the first account is made. */
export function findSchool(): School | undefined {
  return db.select().from(schools).get();
}

export interface Person {
  id: number;
  name: string;
}

const person = { id: users.id, name: users.name };

function membersOf(classId: number, who: 'students' | 'teachers'): Person[] {
  const hasRole = (who === 'students' ? eq : ne)(users.role, 'student');
  return db
    .select(person)
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.classId, classId), hasRole, eq(users.isActive, true)))
    .orderBy(users.name)
    .all();
}

export const studentsOf = (classId: number): Person[] => membersOf(classId, 'students');
export const teachersOf = (classId: number): Person[] => membersOf(classId, 'teachers');

/** A department's teachers and heads, or those with one of the two roles. */
export function staffOf(departmentId: number, role?: 'teacher' | 'head'): Person[] {
  const hasRole = role ? eq(users.role, role) : ne(users.role, 'student');
  return db
    .select(person)
    .from(users)
    .where(and(eq(users.departmentId, departmentId), hasRole, eq(users.isActive, true)))
    .orderBy(users.name)
    .all();
}
