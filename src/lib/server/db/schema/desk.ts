import { index, integer, sqliteTable, text, unique } from 'drizzle-orm/sqlite-core';
import { id, now, reference, time } from '../columns';
import { users } from './accounts';
import { responses } from './responses';

/** A teacher's comment on a passage. A student sees it with the next release. */
export const comments = sqliteTable(
  'comments',
  {
    id: id(),
    responseId: reference(() => responses.id).notNull(),
    authorId: reference(() => users.id).notNull(),
    start: integer().notNull(),
    end: integer().notNull(),
    text: text().notNull(),
    createdAt: now()
  },
  (table) => [index('comments_response').on(table.responseId)]
);

/** Comments that a teacher keeps to use again. */
export const bankedComments = sqliteTable(
  'banked_comments',
  { id: id(), ownerId: reference(() => users.id).notNull(), text: text().notNull() },
  (table) => [unique().on(table.ownerId, table.text)]
);

/** The response that a person has open on the desk. Others' queues pass over it, but it locks nothing. */
export const claims = sqliteTable('claims', {
  holderId: reference(() => users.id).primaryKey(),
  responseId: reference(() => responses.id).notNull(),
  expiresAt: time().notNull()
});
