import { eq } from 'drizzle-orm';
import { db } from '../db';
import { users } from '../db/schema/accounts';

export function nameOf(userId: number | null): string | null {
  if (userId === null) return null;
  return db.select({ name: users.name }).from(users).where(eq(users.id, userId)).get()!.name;
}
