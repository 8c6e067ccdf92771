/** What a student may still do about a released mark, and until when. */
import { eq } from 'drizzle-orm';
import { db } from '../db';
import { appeals, type Appeal } from '../db/schema/appeals';
import { questions, type Question } from '../db/schema/work';
import type { StoredAssignment } from '../tasks/task';
import type { Marked } from '../work/work';
import { daysAfter, daysAfterAnswer } from './periods';
import { headFor } from './reviewers';

/** Each can hold the window open, so there is an end to them. */
const mostQuestions = 3;

export type Right =
  | { may: 'appeal'; /** Null while a question holds the window open. */ until: Date | null }
  | { may: 'take-to-head'; until: Date; after: Appeal }
  | { may: 'nothing'; because: 'open' | 'too-late' | 'final' };

/** Oldest first. */
export function appealsOn(responseId: number): Appeal[] {
  return db
    .select()
    .from(appeals)
    .where(eq(appeals.responseId, responseId))
    .orderBy(appeals.id)
    .all();
}

/** Oldest first. */
export function questionsOn(responseId: number): Question[] {
  return db
    .select()
    .from(questions)
    .where(eq(questions.responseId, responseId))
    .orderBy(questions.id)
    .all();
}

function windowEnd({ appealDays }: StoredAssignment, { response, result }: Marked): Date | null {
  let end = daysAfter(result.releasedAt, appealDays);
  for (const { askedAt, answeredAt } of questionsOn(response.id)) {
    if (askedAt > end) break;
    if (!answeredAt) return null;
    const extended = daysAfter(answeredAt, daysAfterAnswer);
    if (extended > end) end = extended;
  }
  return end;
}

export function rightOf(assignment: StoredAssignment, marked: Marked): Right {
  const last = appealsOn(marked.response.id).findLast(({ status }) => status !== 'withdrawn');
  if (last?.status === 'open') return { may: 'nothing', because: 'open' };
  // A mark that the teacher has released since the last decision is a new mark, with a new window.
  if (last?.outcomeId !== marked.result.id) {
    const until = windowEnd(assignment, marked);
    if (until && new Date() > until) return { may: 'nothing', because: 'too-late' };
    return { may: 'appeal', until };
  }
  if (last.level === 'head' || !headFor(assignment, last)) {
    return { may: 'nothing', because: 'final' };
  }
  const until = daysAfter(last.closedAt!, assignment.appealDays);
  if (new Date() > until) return { may: 'nothing', because: 'final' };
  return { may: 'take-to-head', until, after: last };
}

export function mayAsk(responseId: number): boolean {
  const asked = questionsOn(responseId);
  return asked.length < mostQuestions && asked.every(({ answeredAt }) => answeredAt);
}
