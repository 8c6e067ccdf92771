import { and, eq, inArray, isNull } from 'drizzle-orm';
import { caresFor } from '../access';
import { emailField, usernameField } from '../accounts/fields';
import { audit } from '../audit/record';
import { db } from '../db';
import { insertAll } from '../db/bulk';
import { memberships, users, type Class, type User } from '../db/schema/accounts';
import { identifierFinder, nameKey, type KnownStudent } from './matching';
import type { Entry } from './reading/entries';
import { isCanvasFileName, nameOf, type Writer } from './reading/writers';

export type Student = Required<KnownStudent> & Pick<User, 'groups'>;

/** Those in one class, or in the whole school. */
export function listStudents(classId?: number): Student[] {
  const { id, name, email, username, studentNumber, canvasId, groups } = users;
  const members = db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(eq(memberships.classId, classId ?? 0));
  const isInClass = classId === undefined ? undefined : inArray(users.id, members);
  return db
    .select({ id, name, email, username, studentNumber, canvasId, groups })
    .from(users)
    .where(and(eq(users.role, 'student'), isNull(users.erasedAt), isInClass))
    .orderBy(users.name)
    .all();
}

/**
 * Finds a student who is in the school already, so that a second class gives no second account.
 * A name alone is not enough, and nor is a number, which may be only a place on a list.
 */
export function schoolFinder(): (writer: Writer) => Student | undefined {
  const find = identifierFinder(listStudents());
  return ({ name = '', email, username, studentNumber, canvasId }) => {
    const namesakes = find({ username, studentNumber, canvasId }).filter(
      (student) => nameKey(student.name) === nameKey(name)
    );
    return (
      find({ email: email ?? username })[0] ?? (namesakes.length === 1 ? namesakes[0] : undefined)
    );
  };
}

const longestName = 100;

type Details = Partial<Pick<Student, 'name' | 'studentNumber' | 'canvasId' | 'groups'>>;

/** What an entry adds to a student. Never a way to sign in, which would hand over the account. */
function detailsOf({ writer, groups }: Entry, known?: Student): Details {
  const isRegrouped = Object.entries(groups).some(([name, group]) => known?.groups[name] !== group);
  const isRenamed =
    known &&
    isCanvasFileName(known) &&
    known.canvasId === writer.canvasId &&
    !isCanvasFileName(writer);
  const details = {
    name: isRenamed ? writer.name?.slice(0, longestName) : undefined,
    studentNumber: known?.studentNumber ? undefined : writer.studentNumber,
    canvasId: known?.canvasId ? undefined : writer.canvasId,
    groups: isRegrouped ? { ...known?.groups, ...groups } : undefined
  };
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value));
}

/** Nothing for another class's student, whose record a teacher may neither change nor probe. */
export function newDetails(by: User, entry: Entry, known: Student): Details {
  const details = detailsOf(entry, known);
  return Object.keys(details).length > 0 && caresFor(by, known.id) ? details : {};
}

/** An address or username that is malformed or in use is left out. */
function makeStudents(entries: Entry[]): number[] {
  const logins = db.select({ email: users.email, username: users.username }).from(users).all();
  const taken = new Set(logins.flatMap(({ email, username }) => [email, username]));
  const claim = ({ data: login }: { data?: string }): string | undefined => {
    if (!login || taken.has(login)) return undefined;
    taken.add(login);
    return login;
  };
  const rows = entries.map((entry) => ({
    name: (nameOf(entry.writer) ?? '').slice(0, longestName),
    role: 'student' as const,
    email: claim(emailField.safeParse(entry.writer.email ?? entry.writer.username)),
    username: claim(usernameField.safeParse(entry.writer.username)),
    ...detailsOf(entry)
  }));
  return insertAll(users, rows);
}

export interface Enrolment {
  entry: Entry;
  /** Missing for a student who is new to the school. */
  known?: Student;
}

/** Puts students in a class, making those who are new, with no password. Gives their ids in order. */
export function enrol(group: Class, by: User, enrolments: Enrolment[]): number[] {
  const made = makeStudents(enrolments.filter(({ known }) => !known).map(({ entry }) => entry));
  const isMade = new Set(made);
  const updated = new Set<number>();
  let next = 0;
  const ids = enrolments.map(({ entry, known }) => {
    if (!known) return made[next++];
    const details = newDetails(by, entry, known);
    if (Object.keys(details).length === 0) return known.id;
    db.update(users).set(details).where(eq(users.id, known.id)).run();
    updated.add(known.id);
    return known.id;
  });

  const members = new Set(listStudents(group.id).map(({ id }) => id));
  const joining = [...new Set(ids)].filter((id) => !members.has(id));
  insertAll(
    memberships,
    joining.map((userId) => ({ classId: group.id, userId, isVouched: isMade.has(userId) }))
  );
  const act = { by, departmentId: group.departmentId, action: 'student.imported' } as const;
  audit([
    ...joining.map((userId) => ({
      ...act,
      userId,
      summary: `imported a student into ${group.name}`
    })),
    ...[...updated].map((userId) => ({ ...act, userId, summary: 'imported a student’s details' }))
  ]);
  return ids;
}
