import { InputError } from '#lib/input-error.ts';
import { hash, verify } from '@node-rs/argon2';
import { eq } from 'drizzle-orm';
import { randomInt } from 'node:crypto';
import { audit } from '../audit/record';
import { db, transactionInTurn } from '../db';
import { users, type User } from '../db/schema/accounts';
import { invitations } from '../db/schema/sign-in';
import { attemptPassword } from './attempts';
import { endSessionsOf } from './sessions';

/** Argon2id with 19 MiB and two passes. Accents count alike however a keyboard composed them. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Without vowels, so that it spells no word, and without characters that look alike. */
export function readableCode(groups: number, groupLength: number): string {
  const characters = 'bcdfghjkmnpqrstvwxz23456789';
  const group = (): string =>
    Array.from({ length: groupLength }, () => characters[randomInt(characters.length)]).join('');
  return Array.from({ length: groups }, group).join('-');
}

/** Finds an account by its username or its e-mail address. */
export function findAccount(name: string): User | undefined {
  const typed = name.trim().toLowerCase();
  const by = (column: typeof users.email | typeof users.username): User | undefined =>
    db.select().from(users).where(eq(column, typed)).get();
  return by(users.email) ?? by(users.username);
}

async function isRightPassword(
  user: User | undefined,
  name: string,
  password: string,
  address: string
): Promise<boolean> {
  const stored = user?.isActive ? user.passwordHash : null;
  // The count is tied to the password, so a new one ends a lock-out.
  const wasRight = attemptPassword(`${stored} ${name.trim().toLowerCase()}`, address);
  if (!stored) {
    // The same work as a check, so that timing does not tell which names exist.
    await hashPassword(password);
    return false;
  }
  if (!(await verify(stored, password.normalize('NFKC')))) return false;
  wasRight();
  // It may have been reset while it was being checked.
  return db.select().from(users).where(eq(users.id, user!.id)).get()!.passwordHash === stored;
}

export async function authenticate(name: string, password: string, address: string): Promise<User> {
  const user = findAccount(name);
  if (await isRightPassword(user, name, password, address)) return user!;
  throw new InputError('That name and password do not match an account.');
}

/** Whoever knew the old password, or held a link, is shut out. Call it in a transaction. */
export function storePassword(userId: number, passwordHash: string | null): void {
  db.update(users).set({ passwordHash }).where(eq(users.id, userId)).run();
  db.delete(invitations).where(eq(invitations.userId, userId)).run();
  endSessionsOf(userId);
}

export async function changePassword(
  user: User,
  { current, password }: { current: string; password: string },
  address: string
): Promise<void> {
  if (!(await isRightPassword(user, user.username ?? user.email ?? '', current, address))) {
    throw new InputError('That is not your current password.');
  }
  const passwordHash = await hashPassword(password);
  await transactionInTurn(() => {
    storePassword(user.id, passwordHash);
    const summary = 'changed their password';
    audit({ by: user, action: 'account.password-changed', summary, userId: user.id });
  });
}
