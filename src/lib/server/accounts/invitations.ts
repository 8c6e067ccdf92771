import { InputError } from '#lib/input-error.ts';
import { and, eq, gt } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction, transactionInTurn } from '../db';
import { users, type User } from '../db/schema/accounts';
import { invitations } from '../db/schema/sign-in';
import { hashPassword, storePassword } from './passwords';
import { hashToken, newToken } from './sessions';

const invitationDays = 7;

/** The path of a link with which a person chooses a password, once. `by` is null at the terminal. */
export function invite(by: User | null, person: User): string {
  if (!person.isActive) throw new InputError('Reactivate this account first.');
  if (!person.username && !person.email) {
    throw new InputError('Give this account a username or an e-mail address first.');
  }
  const token = newToken();
  const expiresAt = new Date(Date.now() + invitationDays * 24 * 60 * 60_000);
  const link = { tokenHash: hashToken(token), expiresAt };
  transaction(() => {
    db.insert(invitations)
      .values({ userId: person.id, ...link })
      .onConflictDoUpdate({ target: invitations.userId, set: link })
      .run();
    audit({ by, action: 'account.invited', summary: 'made a password link', userId: person.id });
  });
  return `/welcome?token=${token}`;
}

export function findInvited(token: string): User | undefined {
  const isLive = and(
    eq(invitations.tokenHash, hashToken(token)),
    gt(invitations.expiresAt, new Date()),
    eq(users.isActive, true)
  );
  return db
    .select()
    .from(invitations)
    .innerJoin(users, eq(users.id, invitations.userId))
    .where(isLive)
    .get()?.users;
}

export async function acceptInvitation(token: string, password: string): Promise<User> {
  const passwordHash = await hashPassword(password);
  return transactionInTurn(() => {
    const person = findInvited(token);
    if (!person) throw new InputError('This link no longer works. Ask for a new one.');
    storePassword(person.id, passwordHash);
    const summary = 'chose a password';
    audit({ by: person, action: 'account.password-chosen', summary, userId: person.id });
    return person;
  });
}
