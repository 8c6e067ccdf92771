import { and, count, eq, isNull } from 'drizzle-orm';
import { db } from '../db';
import { insertAll } from '../db/bulk';
import { notifications } from '../db/schema/records';

/** The text must name no student. */
export function notify(userIds: Iterable<number>, text: string, link: string): void {
  const rows = [...new Set(userIds)].map((userId) => ({ userId, text, link }));
  insertAll(notifications, rows);
}

export function countUnread(userId: number): number {
  return db
    .select({ unread: count() })
    .from(notifications)
    .where(and(eq(notifications.userId, userId), isNull(notifications.readAt)))
    .get()!.unread;
}
