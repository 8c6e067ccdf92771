import { InputError } from '#lib/input-error.ts';
import { and, eq, gt } from 'drizzle-orm';
import { db, transaction, transactionInTurn } from '../db';
import { classes, memberships, type Class, type User } from '../db/schema/accounts';
import { joinCodes } from '../db/schema/sign-in';
import { nameKey } from '../exchange/matching';
import { attemptJoinCode } from './attempts';
import { auditClass } from './classes';
import { hashPassword, readableCode } from './passwords';
import { checkNameIsFree } from './people';
import { admit } from './register';
import { studentsOf } from './school';

const joinCodeDays = 14;

export function joinCodeOf({ id }: Class): { code: string; expiresAt: Date } | undefined {
  return db
    .select({ code: joinCodes.code, expiresAt: joinCodes.expiresAt })
    .from(joinCodes)
    .where(and(eq(joinCodes.classId, id), gt(joinCodes.expiresAt, new Date())))
    .get();
}

export function openJoining(by: User, group: Class): void {
  const expiresAt = new Date(Date.now() + joinCodeDays * 24 * 60 * 60_000);
  const fresh = { code: readableCode(2, 4).toUpperCase(), expiresAt };
  transaction(() => {
    db.insert(joinCodes)
      .values({ classId: group.id, ...fresh })
      .onConflictDoUpdate({ target: joinCodes.classId, set: fresh })
      .run();
    auditClass(by, group, 'opened', `made a join code for ${group.name}`);
  });
}

export function closeJoining(by: User, group: Class): void {
  transaction(() => {
    db.delete(joinCodes).where(eq(joinCodes.classId, group.id)).run();
    auditClass(by, group, 'closed', `ended the join code for ${group.name}`);
  });
}

/** Takes a code as a child types it, in either case and with or without its dash. */
export function classWithCode(typed: string, address: string): Class {
  const wasRight = attemptJoinCode(address);
  const bare = typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
  const code = `${bare.slice(0, 4)}-${bare.slice(4)}`;
  const found = db
    .select()
    .from(joinCodes)
    .innerJoin(classes, eq(classes.id, joinCodes.classId))
    .where(and(eq(joinCodes.code, code), gt(joinCodes.expiresAt, new Date())))
    .get();
  if (!found) throw new InputError('No class has that code now. Check it with your teacher.');
  wasRight();
  return found.classes;
}

export function joinClass(student: User, group: Class): void {
  if (student.role !== 'student') throw new InputError('Join codes are for students.');
  transaction(() => {
    db.insert(memberships)
      .values({ classId: group.id, userId: student.id, isVouched: true })
      .onConflictDoUpdate({
        target: [memberships.classId, memberships.userId],
        set: { isVouched: true }
      })
      .run();
    auditClass(student, group, 'joined', `joined ${group.name} with its code`, student.id);
  });
}

/** A code never opens an existing account, or any classmate could claim it. */
export async function joinAsNewStudent(
  group: Class,
  { name, username, password }: { name: string; username: string; password: string }
): Promise<User> {
  const passwordHash = await hashPassword(password);
  return transactionInTurn(() => {
    if (studentsOf(group.id).some((student) => nameKey(student.name) === nameKey(name))) {
      throw new InputError(
        'That name is already in this class. If it is you, ask your teacher for a sign-in slip. If not, add your middle name.'
      );
    }
    checkNameIsFree(username);
    const student = admit(group, { name, username, passwordHash });
    auditClass(student, group, 'joined', `joined ${group.name} with its code`, student.id);
    return student;
  });
}
