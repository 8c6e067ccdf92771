import { InputError } from '#lib/input-error.ts';
import { eq } from 'drizzle-orm';
import { db, transactionInTurn } from '../db';
import { users, type Class, type User } from '../db/schema/accounts';
import { nameWords } from '../exchange/matching';
import { notify } from '../notifications/notify';
import { auditClass } from './classes';
import { findAccount, hashPassword, readableCode, storePassword } from './passwords';
import { registerOf, type RegisteredStudent } from './register';

/** The only time that its password is known to Markroom. */
export interface Slip {
  name: string;
  username: string;
  password: string;
}

/** Each password takes a moment to hash, so a very large class prints in several goes. */
const mostSlips = 120;

/** Such as ada.okoro, or ada.okoro2 for her namesake. */
function freeUsername(name: string): string {
  const latinParts = nameWords(name).flatMap((word) => word.match(/[a-z0-9]+/g) ?? []);
  const joined = latinParts.join('.').slice(0, 30);
  const stem = joined.length >= 3 ? joined : 'student';
  let username = stem;
  for (let count = 2; findAccount(username); count++) username = `${stem}${count}`;
  return username;
}

async function makeSlips(
  by: User,
  group: Class,
  isChosen: (student: RegisteredStudent) => boolean
): Promise<Slip[]> {
  const chosen = (): RegisteredStudent[] =>
    registerOf(group, by).filter((student) => student.mayReset && isChosen(student));
  const secrets = new Map<number, { password: string; hash: string }>();
  // One at a time, which leaves threads for those who are signing in.
  for (const { id } of chosen().slice(0, mostSlips)) {
    const password = readableCode(3, 3);
    secrets.set(id, { password, hash: await hashPassword(password) });
  }
  // Chosen again, as a colleague may have printed slips meanwhile.
  return transactionInTurn(() =>
    chosen().flatMap(({ id, name, canSignIn, ...student }) => {
      const secret = secrets.get(id);
      if (!secret) return [];
      const username = student.username ?? freeUsername(name);
      db.update(users).set({ username }).where(eq(users.id, id)).run();
      storePassword(id, secret.hash);
      auditClass(by, group, 'slip-made', `gave a student in ${group.name} a new password`, id);
      if (canSignIn) notify([id], `${by.name} gave you a new password.`, '/account');
      return { name, username, password: secret.password };
    })
  );
}

/** Slips for those who have no way to sign in yet. */
export async function firstSlips(by: User, group: Class): Promise<Slip[]> {
  const slips = await makeSlips(by, group, ({ canSignIn }) => !canSignIn);
  if (slips.length === 0) throw new InputError('No one here is waiting for a slip from you.');
  return slips;
}

export async function resetPassword(by: User, group: Class, studentId: number): Promise<Slip[]> {
  const slips = await makeSlips(by, group, ({ id }) => id === studentId);
  if (slips.length > 0) return slips;
  throw new InputError(
    'This account was made for another class. Ask that class’s teacher, or an administrator.'
  );
}
