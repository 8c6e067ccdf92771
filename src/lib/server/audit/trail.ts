import {
  and,
  count,
  desc,
  eq,
  inArray,
  isNull,
  or,
  sql,
  type SQL,
  type SQLWrapper
} from 'drizzle-orm';
import { db } from '../db';
import { users, type Department } from '../db/schema/accounts';
import { auditEntries } from '../db/schema/records';
import { tasks } from '../db/schema/tasks';

export interface TrailFilter {
  /** Words that must all occur in the actor's name, the summary or the task's title. */
  words: string;
  /** Entries on single responses far outnumber the rest. */
  hasMarks: boolean;
}

export interface TrailEntry {
  id: number;
  at: Date;
  actor: string;
  action: string;
  summary: string;
  title: string | null;
  responseId: number | null;
}

const noActor = 'Markroom';
// A student's name beside a response would undo anonymous marking.
const actor = sql<string>`iif(${users.role} = 'student', 'A student', coalesce(${users.name}, ${noActor}))`;

export function trailFilterOf({ searchParams }: URL): TrailFilter {
  return {
    words: (searchParams.get('words') ?? '').slice(0, 200),
    hasMarks: searchParams.has('marks')
  };
}

/** Names and titles are searched once each, and not once for every entry that has them. */
function mentions(word: string): SQL | undefined {
  const pattern = `%${word.replace(/[%_!]/g, '!$&')}%`;
  const isIn = (text: SQLWrapper | string): SQL => sql`${text} like ${pattern} escape '!'`;
  const { actorId, taskId, summary } = auditEntries;
  return or(
    inArray(actorId, db.select({ id: users.id }).from(users).where(isIn(actor))),
    and(isNull(actorId), isIn(noActor)),
    inArray(taskId, db.select({ id: tasks.id }).from(tasks).where(isIn(tasks.title))),
    isIn(summary)
  );
}

function matching(department: Department, { words, hasMarks }: TrailFilter): SQL | undefined {
  return and(
    eq(auditEntries.departmentId, department.id),
    hasMarks ? undefined : isNull(auditEntries.responseId),
    ...(words.match(/\S+/g) ?? []).map(mentions)
  );
}

export function countTrail(department: Department, filter: TrailFilter): number {
  return db.select({ size: count() }).from(auditEntries).where(matching(department, filter)).get()!
    .size;
}

/** Newest first. Without a page, the whole trail. */
export function readTrail(
  department: Department,
  filter: TrailFilter,
  page?: { limit: number; offset: number }
): TrailEntry[] {
  const { id, at, action, summary, responseId } = auditEntries;
  const entries = db
    .select({ id, at, actor, action, summary, title: tasks.title, responseId })
    .from(auditEntries)
    .leftJoin(users, eq(users.id, auditEntries.actorId))
    .leftJoin(tasks, eq(tasks.id, auditEntries.taskId))
    .where(matching(department, filter))
    .orderBy(desc(id));
  return (page ? entries.limit(page.limit).offset(page.offset) : entries).all();
}
