/** What each table holds on a student. Export and erasure both follow this one list. */
import { eq, inArray, or, type SQL } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable, SQLiteUpdateSetSource } from 'drizzle-orm/sqlite-core';
import { db } from '../db';
import { classes, departments, memberships, schools, sessions, users } from '../db/schema/accounts';
import { appeals } from '../db/schema/appeals';
import { concerns } from '../db/schema/concerns';
import { bankedComments, claims, comments } from '../db/schema/desk';
import {
  appointments,
  markerFiles,
  markers,
  markerTexts,
  predictions,
  trainingRounds
} from '../db/schema/markers';
import {
  handovers,
  marks,
  referrals,
  releases,
  results,
  spotChecks,
  standings
} from '../db/schema/marking';
import { auditEntries, jobs, notifications } from '../db/schema/records';
import { analyses, fingerprints, responses } from '../db/schema/responses';
import { identities, invitations, joinCodes } from '../db/schema/sign-in';
import { studies, technicalDetails } from '../db/schema/studies';
import { arrangements, assignments, rubrics, tasks } from '../db/schema/tasks';
import { checkedDrafts, drafts, questions } from '../db/schema/work';

export interface Holding<Table extends SQLiteTable = SQLiteTable> {
  table: Table;
  /** Picks out the student's rows. */
  where: SQL;
  /** Rows go, stay as history that names no one, or have these columns overwritten. */
  erasure: 'delete' | 'keep' | SQLiteUpdateSetSource<Table>;
  /** Columns left out of an export: secrets, and what is about another student. */
  withheld?: (keyof Table['$inferSelect'])[];
}

function holding<Table extends SQLiteTable>(
  table: Table,
  where: SQL,
  erasure: Holding<Table>['erasure'],
  withheld?: Holding<Table>['withheld']
): Holding {
  return { table, where, erasure, withheld } as Holding;
}

/** A condition on a column that repeats one of `responses`: that it does so for this student. */
export function isOfWorkBy(
  studentId: number,
  column: SQLiteColumn,
  source: SQLiteColumn = responses.id
): SQL {
  const own = db.select({ source }).from(responses).where(eq(responses.studentId, studentId));
  return inArray(column, own);
}

/** In the order of erasure, as the cache is found through the responses' hashes. */
export function holdingsOn(id: number): Holding[] {
  const onWork = ({ responseId }: { responseId: SQLiteColumn }): SQL => isOfWorkBy(id, responseId);
  const isCached = isOfWorkBy(id, analyses.textHash, responses.textHash);
  const { actorId, userId } = auditEntries;
  const anonymous = {
    name: 'Erased student',
    username: null,
    email: null,
    passwordHash: null,
    studentNumber: null,
    canvasId: null,
    groups: {},
    isAlwaysMarkedByPerson: false,
    exemptCriteria: [],
    isActive: false,
    erasedAt: new Date()
  };
  const blank = { text: '', textHash: '', words: 0, label: '', isCurrent: false, isScreened: true };
  return [
    holding(users, eq(users.id, id), anonymous, ['passwordHash']),
    holding(memberships, eq(memberships.userId, id), 'delete'),
    holding(sessions, eq(sessions.userId, id), 'delete', ['id']),
    holding(invitations, eq(invitations.userId, id), 'delete', ['tokenHash']),
    holding(identities, eq(identities.userId, id), 'delete'),
    holding(arrangements, eq(arrangements.studentId, id), 'delete'),
    holding(notifications, eq(notifications.userId, id), 'delete'),
    holding(drafts, eq(drafts.studentId, id), 'delete'),
    holding(checkedDrafts, eq(checkedDrafts.studentId, id), 'delete'),
    holding(analyses, isCached, 'delete', ['bytes']),
    holding(fingerprints, onWork(fingerprints), 'delete', ['runs']),
    holding(responses, eq(responses.studentId, id), blank),
    holding(marks, onWork(marks), { comment: '' }),
    holding(comments, onWork(comments), 'delete'),
    holding(results, onWork(results), 'keep'),
    holding(standings, onWork(standings), 'delete'),
    holding(appeals, onWork(appeals), { reason: '', answer: '' }),
    holding(questions, onWork(questions), 'delete'),
    holding(referrals, onWork(referrals), { message: '', spans: [] }, ['otherResponseId']),
    holding(concerns, eq(concerns.studentId, id), 'delete'),
    holding(spotChecks, onWork(spotChecks), 'keep'),
    holding(handovers, onWork(handovers), 'delete'),
    holding(claims, onWork(claims), 'delete'),
    holding(predictions, onWork(predictions), 'delete'),
    holding(markerTexts, onWork(markerTexts), 'delete'),
    holding(auditEntries, or(eq(actorId, id), eq(userId, id), onWork(auditEntries))!, 'keep')
  ];
}

/** Made from many students' work. Erasure purges them marker by marker. */
export const learnedTables: SQLiteTable[] = [markerFiles, studies, technicalDetails];

/** Staff type into these, so erasure looks in them for the student's name. */
export const remarkTables: SQLiteTable[] = [appointments, bankedComments];

/** No row of these is about one student. */
export const impersonalTables: SQLiteTable[] = [
  schools,
  departments,
  classes,
  joinCodes,
  tasks,
  rubrics,
  assignments,
  releases,
  markers,
  trainingRounds,
  jobs
];
