import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { flag, id, json, list, now, reference, time } from '../columns';

/** One row. */
export const schools = sqliteTable('schools', {
  id: id(),
  name: text().notNull(),
  timeZone: text().notNull(),
  safeguardingContactId: reference(() => users.id),
  isDemo: flag()
});

export const departments = sqliteTable('departments', {
  id: id(),
  name: text().notNull(),
  allowsAutomarking: flag(true)
});

export const users = sqliteTable('users', {
  id: id(),
  name: text().notNull(),
  role: text({ enum: ['student', 'teacher', 'head'] }).notNull(),
  isAdministrator: flag(),
  isActive: flag(true),
  /** Staff have one. */
  departmentId: reference(() => departments.id),
  /** Both are in lower case, and either signs a person in. An imported student may have neither. */
  username: text().unique(),
  email: text().unique(),
  passwordHash: text(),
  studentNumber: text(),
  canvasId: text(),
  /** For fairness reports only, never for a model. */
  groups: json<Record<string, string>>().notNull().default({}),
  isAlwaysMarkedByPerson: flag(),
  /** The keys of criteria on which this student is not marked. */
  exemptCriteria: list<string>(),
  createdAt: now(),
  erasedAt: time()
});

/** In the shape that Lucia's adapter needs. The id is a hash of the cookie's token. */
export const sessions = sqliteTable(
  'sessions',
  {
    id: text().primaryKey(),
    userId: reference(() => users.id).notNull(),
    expiresAt: integer().notNull()
  },
  (table) => [index('sessions_user').on(table.userId)]
);

export const classes = sqliteTable('classes', {
  id: id(),
  name: text().notNull(),
  departmentId: reference(() => departments.id).notNull(),
  createdAt: now()
});

/** A class's teachers and its students, told apart by their role. */
export const memberships = sqliteTable(
  'memberships',
  {
    classId: reference(() => classes.id).notNull(),
    userId: reference(() => users.id).notNull(),
    /** The account was made here, or the student joined by code: more than a teacher's say-so. */
    isVouched: flag()
  },
  (table) => [
    primaryKey({ columns: [table.classId, table.userId] }),
    index('memberships_user').on(table.userId)
  ]
);

export type School = typeof schools.$inferSelect;
export type Department = typeof departments.$inferSelect;
export type User = typeof users.$inferSelect;
export type Class = typeof classes.$inferSelect;
