import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { id, now, prose, reference, time } from '../columns';
import { users } from './accounts';
import { responses } from './responses';
import { assignments } from './tasks';

/** What is in a student's editor. */
export const drafts = sqliteTable(
  'drafts',
  {
    assignmentId: reference(() => assignments.id).notNull(),
    studentId: reference(() => users.id).notNull(),
    /** Rises with each save, so that a tab can tell that another has saved since. */
    revision: integer().notNull(),
    /** A random name for the tab that saved it. */
    tab: text().notNull(),
    savedAt: now(),
    text: text().notNull()
  },
  (table) => [primaryKey({ columns: [table.assignmentId, table.studentId] })]
);

/** A draft as it stood when the student asked for advice, kept to compare later ones with. */
export const checkedDrafts = sqliteTable(
  'checked_drafts',
  {
    id: id(),
    assignmentId: reference(() => assignments.id).notNull(),
    studentId: reference(() => users.id).notNull(),
    checkedAt: now(),
    text: text().notNull()
  },
  (table) => [index('checked_drafts_student').on(table.studentId, table.assignmentId)]
);

/** A student's question to their own teacher about a released mark. */
export const questions = sqliteTable(
  'questions',
  {
    id: id(),
    responseId: reference(() => responses.id).notNull(),
    text: text().notNull(),
    askedAt: now(),
    answer: prose(),
    answeredBy: reference(() => users.id),
    answeredAt: time()
  },
  (table) => [
    index('questions_response').on(table.responseId),
    index('questions_answered').on(table.answeredAt)
  ]
);

export type Draft = typeof drafts.$inferSelect;
export type Question = typeof questions.$inferSelect;
