import { DrizzleSQLiteAdapter } from '@lucia-auth/adapter-drizzle';
import type { RequestEvent } from '@sveltejs/kit';
import { Lucia, TimeSpan } from 'lucia';
import { createHash, randomBytes } from 'node:crypto';
import { db } from '../db';
import { sessions, users, type User } from '../db/schema/accounts';

declare module 'lucia' {
  interface Register {
    Lucia: ReturnType<typeof lucia>;
    UserId: number;
    DatabaseUserAttributes: Omit<User, 'id'>;
  }
}

type Visit = Pick<RequestEvent, 'cookies' | 'url'>;

const cookieName = 'markroom_session';

function lucia(): Lucia<Record<never, never>, Omit<User, 'id'>> {
  return new Lucia(new DrizzleSQLiteAdapter(db, sessions, users), {
    sessionExpiresIn: new TimeSpan(12, 'h'),
    getUserAttributes: (user) => user
  });
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Only hashes of tokens are stored, so a copy of the database signs no one in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Browsers drop a Secure cookie on a plain network. */
export function cookieOptions({ url }: Visit): { path: string; secure: boolean } {
  return { path: '/', secure: url.protocol === 'https:' };
}

/** The cookie ends with the browser, as school computers are shared. */
export async function startSession(visit: Visit, userId: number): Promise<void> {
  await endSession(visit);
  await lucia().deleteExpiredSessions();
  const token = newToken();
  await lucia().createSession(userId, {}, { sessionId: hashToken(token) });
  visit.cookies.set(cookieName, token, cookieOptions(visit));
}

export async function signedInUser({ cookies }: Visit): Promise<User | null> {
  const token = cookies.get(cookieName);
  if (!token) return null;
  const { user } = await lucia().validateSession(hashToken(token));
  return user?.isActive ? user : null;
}

export async function endSession(visit: Visit): Promise<void> {
  const token = visit.cookies.get(cookieName);
  if (!token) return;
  await lucia().invalidateSession(hashToken(token));
  visit.cookies.delete(cookieName, cookieOptions(visit));
}
