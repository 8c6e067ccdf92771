import { and, eq, gt, ne, type SQL } from 'drizzle-orm';
import { db } from '../db';
import { users, type User } from '../db/schema/accounts';
import { claims } from '../db/schema/desk';

/** The desk renews its claim every minute while it is open. */
const claimLasts = 3 * 60_000;

export function claim(responseId: number, by: User): void {
  const held = { responseId, expiresAt: new Date(Date.now() + claimLasts) };
  db.insert(claims)
    .values({ holderId: by.id, ...held })
    .onConflictDoUpdate({ target: claims.holderId, set: held })
    .run();
}

/** A condition on `claims`: those that other people still hold. */
export function othersClaims(user: User): SQL {
  return and(ne(claims.holderId, user.id), gt(claims.expiresAt, new Date()))!;
}

export function whoElseHas(responseId: number, user: User): string | undefined {
  return db
    .select({ name: users.name })
    .from(claims)
    .innerJoin(users, eq(users.id, claims.holderId))
    .where(and(eq(claims.responseId, responseId), othersClaims(user)))
    .get()?.name;
}
