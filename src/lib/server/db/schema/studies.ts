import type { CriterionDetails } from '../../../scoring/explain/details';
import type { CriterionStudy } from '../../../scoring/explain/study-types';
import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { json, now } from '../columns';
import { markerFiles } from './markers';

/** A study is made from a marker's file, and is purged with it. */
const columns = () => ({
  markerId: integer()
    .notNull()
    .references(() => markerFiles.markerId, { onDelete: 'cascade' }),
  criterion: text().notNull(),
  createdAt: now()
});

/** How a marker thinks about one criterion. It holds measures of responses, and none of their words. */
export const studies = sqliteTable(
  'studies',
  { ...columns(), study: json<CriterionStudy>().notNull() },
  (table) => [primaryKey({ columns: [table.markerId, table.criterion] })]
);

export const technicalDetails = sqliteTable(
  'technical_details',
  { ...columns(), details: json<CriterionDetails>().notNull() },
  (table) => [primaryKey({ columns: [table.markerId, table.criterion] })]
);
