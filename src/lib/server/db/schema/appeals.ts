import type { Scores } from '../../../scoring/task';
import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { flag, id, json, list, now, prose, reference, time } from '../columns';
import { users } from './accounts';
import { marks, results } from './marking';
import { responses } from './responses';

export const appeals = sqliteTable(
  'appeals',
  {
    id: id(),
    responseId: reference(() => responses.id).notNull(),
    /** The result that the student saw. */
    resultId: reference(() => results.id).notNull(),
    /** A student can take a decided appeal to the head once, which is a new row. */
    level: text({ enum: ['first', 'head'] }).notNull(),
    criteria: list<string>(),
    reason: text().notNull(),
    /** What the form told the student. */
    canLower: flag(),
    reviewerId: reference(() => users.id).notNull(),
    /** No one else could review it, so it went to the person whose mark it is. */
    isOwnMark: flag(),
    filedAt: now(),
    status: text({ enum: ['open', 'withdrawn', 'upheld', 'not-upheld'] })
      .notNull()
      .default('open'),
    /** What the reviewer gave before seeing the first mark or the student's reason. */
    blindScores: json<Scores>(),
    /** Empty when every score that the reviewer gave would have broken the promise not to lower. */
    markId: reference(() => marks.id),
    /** The result that the decision left the student with. */
    outcomeId: reference(() => results.id),
    answer: prose(),
    closedAt: time()
  },
  (table) => [
    index('appeals_response').on(table.responseId),
    index('appeals_reviewer').on(table.reviewerId, table.status)
  ]
);

export type Appeal = typeof appeals.$inferSelect;
