import type { Figure } from '../../../scoring/agreement/figure';
import type { Scorecard } from '../../../scoring/agreement/scorecard';
import type { ErrorBudget } from '../../../scoring/agreement/types';
import type { Trustworthiness } from '../../../scoring/explain/types';
import type { Reasons } from '../../../scoring/feedback/types';
import type { Guidance } from '../../../scoring/indices/types';
import type { MarkerKind, Predictions } from '../../../scoring/models/types';
import type { GamingResult, ReferralReason } from '../../../scoring/screening/types';
import { blob, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { flag, id, json, list, now, packedJson, prose, reference, time } from '../columns';
import { users } from './accounts';
import { responses } from './responses';
import { tasks } from './tasks';

export interface StoredScorecard extends Scorecard {
  /** Tells whether the evidence has changed since. */
  evidenceHash?: string;
}

export const markers = sqliteTable(
  'markers',
  {
    id: id(),
    taskId: reference(() => tasks.id).notNull(),
    name: text().notNull(),
    kind: text().$type<MarkerKind | 'outside'>().notNull(),
    origin: text({ enum: ['trained', 'borrowed', 'combined', 'outside'] }).notNull(),
    /** Counts the task's rounds of training. Markers of one round had the same marks and folds. */
    version: integer().notNull(),
    /** It marks only while both of these are current. */
    scale: integer().notNull(),
    indexSetVersion: text().notNull(),
    marksLearned: integer().notNull(),
    guidance: json<Guidance>().notNull().default({}),
    /** Empty when Markroom trained it unasked. */
    createdBy: reference(() => users.id),
    createdAt: now(),
    /** When its file was purged because it held an erased student's text. */
    retiredAt: time(),
    trustworthiness: json<Record<string, Trustworthiness>>().notNull().default({}),
    gaming: list<GamingResult>(),
    /** Rebuilt as evidence grows. */
    scorecard: json<StoredScorecard>().notNull()
  },
  (table) => [index('markers_task').on(table.taskId)]
);

/** One training on a task's own marks. It outlives candidates that are discarded. */
export const trainingRounds = sqliteTable(
  'training_rounds',
  {
    id: id(),
    taskId: reference(() => tasks.id).notNull(),
    scale: integer().notNull(),
    /** How many responses were marked, and the newest mark in the school, when it was ordered. */
    marks: integer().notNull(),
    lastMarkId: integer().notNull(),
    /** Its additive marker's kappas when it was trained. Empty until then. */
    agreement: json<{ total: Figure; criteria: Record<string, Figure> }>()
  },
  (table) => [index('training_rounds_task').on(table.taskId, table.scale)]
);

export const markerFiles = sqliteTable('marker_files', {
  markerId: reference(() => markers.id).primaryKey(),
  bytes: blob({ mode: 'buffer' }).notNull()
});

/** Every text that went into a marker, marked or not. */
export const markerTexts = sqliteTable(
  'marker_texts',
  {
    markerId: reference(() => markers.id).notNull(),
    responseId: reference(() => responses.id).notNull()
  },
  (table) => [
    primaryKey({ columns: [table.markerId, table.responseId] }),
    index('marker_texts_response').on(table.responseId)
  ]
);

/** What a marker makes of a response. It becomes a mark only through an automarker's appointment. */
export const predictions = sqliteTable(
  'predictions',
  {
    markerId: reference(() => markers.id).notNull(),
    responseId: reference(() => responses.id).notNull(),
    /** The marker learned this response's mark, so these come from a fold that did not. */
    isHeldOut: flag(),
    /** Empty when the marker failed on the text. */
    criteria: json<Predictions>().notNull(),
    referrals: list<ReferralReason>(),
    /** By criterion key. Worked out only for markers in post, and ten times the size of the text. */
    reasons: packedJson<Record<string, Reasons>>()
  },
  (table) => [
    primaryKey({ columns: [table.markerId, table.responseId] }),
    index('predictions_response').on(table.responseId)
  ]
);

export const appointments = sqliteTable(
  'appointments',
  {
    id: id(),
    taskId: reference(() => tasks.id).notNull(),
    markerId: reference(() => markers.id).notNull(),
    post: text({ enum: ['assistant', 'second-marker', 'automarker'] }).notNull(),
    /** The keys of the criteria that it was hired for, and of those that it still holds. */
    criteria: list<string>(),
    heldCriteria: list<string>(),
    hiredBy: reference(() => users.id).notNull(),
    hiredAt: now(),
    reason: prose(),
    /** Whether a head hired it as an automarker below the bar. */
    isOverride: flag(),
    budget: json<ErrorBudget>().notNull(),
    /** By criterion key: the most doubt that an automarker may keep. Null keeps nothing. */
    doubtLimits: json<Record<string, number | null>>().notNull(),
    endedAt: time(),
    /** Empty when Markroom ended it. */
    endedBy: reference(() => users.id),
    ending: text({ enum: ['fired', 'replaced', 'promoted', 'suspended', 'outdated', 'retired'] }),
    endReason: prose(),
    scorecard: json<Scorecard>().notNull()
  },
  (table) => [
    index('appointments_task').on(table.taskId),
    index('appointments_marker').on(table.markerId)
  ]
);

export type MarkerRow = typeof markers.$inferSelect;
export type PredictionRow = typeof predictions.$inferSelect;
export type Appointment = typeof appointments.$inferSelect;
export type Post = Appointment['post'];
export type Ending = NonNullable<Appointment['ending']>;
