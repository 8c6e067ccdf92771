import { and, count, desc, eq, isNull, sql, type SQL } from 'drizzle-orm';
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

// A student's name beside a response would undo anonymous marking.
const actor = sql<string>`iif(${users.role} = 'student', 'A student', coalesce(${users.name}, 'Markroom'))`;

export function trailFilterOf({ searchParams }: URL): TrailFilter {
  return {
    words: (searchParams.get('words') ?? '').slice(0, 200),
    hasMarks: searchParams.has('marks')
  };
}

function matching(department: Department, { words, hasMarks }: TrailFilter): SQL | undefined {
  const searched = sql`lower(${actor} || ' ' || ${auditEntries.summary} || ' ' || coalesce(${tasks.title}, ''))`;
  return and(
    eq(auditEntries.departmentId, department.id),
    hasMarks ? undefined : isNull(auditEntries.responseId),
    ...(words.match(/\S+/g) ?? []).map((word) => sql`instr(${searched}, lower(${word}))`)
  );
}

export function countTrail(department: Department, filter: TrailFilter): number {
  return db
    .select({ size: count() })
    .from(auditEntries)
    .leftJoin(users, eq(users.id, auditEntries.actorId))
    .leftJoin(tasks, eq(tasks.id, auditEntries.taskId))
    .where(matching(department, filter))
    .get()!.size;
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
