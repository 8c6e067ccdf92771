import { sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import { reference, time } from '../columns';
import { classes, users } from './accounts';

/** A one-time link with which a person chooses a password. A new one replaces the last. */
export const invitations = sqliteTable('invitations', {
  userId: reference(() => users.id).primaryKey(),
  tokenHash: text().notNull().unique(),
  expiresAt: time().notNull()
});

export const joinCodes = sqliteTable('join_codes', {
  classId: reference(() => classes.id).primaryKey(),
  code: text().notNull().unique(),
  expiresAt: time().notNull()
});

/** Who a person is to the school's single sign-on provider. */
export const identities = sqliteTable(
  'identities',
  {
    userId: reference(() => users.id).primaryKey(),
    issuer: text().notNull(),
    subject: text().notNull()
  },
  (table) => [unique().on(table.issuer, table.subject)]
);
