/** The comments that come with a result: on the whole response, and on its passages. */
import type { Span } from '#lib/scoring/text/types.ts';
import { and, eq, isNotNull, isNull, lte, max, notInArray, or, sql } from 'drizzle-orm';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { prepared } from '../db/prepared';
import { users } from '../db/schema/accounts';
import { appeals } from '../db/schema/appeals';
import { comments } from '../db/schema/desk';
import { marks, releases, results, type StandingScores } from '../db/schema/marking';

export interface MarkComment {
  author: string;
  text: string;
}

export type Passage = Span & { text: string };

const given = sql.placeholder;

const appealedResults = prepared(() =>
  db
    .select({ scores: results.scores, markId: appeals.markId })
    .from(appeals)
    .innerJoin(results, eq(results.id, appeals.resultId))
    .where(eq(appeals.responseId, given('responseId')))
    .orderBy(appeals.id)
);

const commentsOfMarks = prepared(() =>
  db
    .select({ id: users.id, author: users.name, text: marks.comment })
    .from(marks)
    .innerJoin(users, eq(users.id, marks.personId))
    .where(and(isAmong(marks.id, given('ids')), isNull(marks.withdrawnAt)))
    .orderBy(marks.id)
);

function markIdsIn(scores: StandingScores): number[] {
  return Object.values(scores).flatMap(({ markIds }) => markIds);
}

/** Each person's latest comment. An appeal keeps the comments on the mark that it replaced. */
export function markCommentsOn(responseId: number, scores: StandingScores): MarkComment[] {
  const ids = markIdsIn(scores);
  for (const appeal of appealedResults().all({ responseId }).reverse()) {
    if (ids.includes(appeal.markId ?? 0)) ids.push(...markIdsIn(appeal.scores));
  }
  const written = commentsOfMarks()
    .all({ ids: JSON.stringify(ids) })
    .filter(({ text }) => text.trim());
  return [...new Map(written.map(({ id, ...comment }) => [id, comment])).values()];
}

const releasedPassages = prepared(() => {
  const [responseId, resultId] = [given('responseId'), given('resultId')];
  const decided = db
    .select({ id: appeals.outcomeId })
    .from(appeals)
    .where(
      and(
        eq(appeals.responseId, responseId),
        isNotNull(appeals.markId),
        isNotNull(appeals.outcomeId)
      )
    );
  const lastRelease = db
    .select({ at: max(releases.releasedAt) })
    .from(results)
    .innerJoin(releases, eq(releases.id, results.releaseId))
    .where(
      and(
        eq(results.responseId, responseId),
        lte(results.id, resultId),
        notInArray(results.id, decided)
      )
    );
  const isShown = or(isNull(resultId), lte(comments.createdAt, lastRelease));
  return db
    .select({ start: comments.start, end: comments.end, text: comments.text })
    .from(comments)
    .where(and(eq(comments.responseId, responseId), isShown))
    .orderBy(comments.start);
});

/**
 * A passage's comment waits for a teacher's release. An appeal's decision does not bring it out.
 * A preview has no result, and shows them all.
 */
export function passagesOn(responseId: number, resultId: number | null): Passage[] {
  return releasedPassages().all({ responseId, resultId });
}
