import { InputError } from '#lib/input-error.ts';
import type { Grouping } from '#lib/scoring/groups/types.ts';
import type { Scores } from '#lib/scoring/task.ts';
import { and, eq } from 'drizzle-orm';
import { db, transaction } from '../db';
import type { User } from '../db/schema/accounts';
import { standings } from '../db/schema/marking';
import { loadTexts } from '../jobs/texts';
import { runOnThread } from '../jobs/threads';
import { scoringTask, type StoredAssignment } from '../tasks/task';
import { loadFacts } from './facts';
import { addMarks } from './marks';

/** Grouped at one time. The rest follow as these are marked. */
const mostGrouped = 2000;

/** Answers that are word for word the same, and so are kept or pulled out together. */
export interface Variant {
  text: string;
  ids: number[];
}

function unmarkedIds({ id }: StoredAssignment): number[] {
  return db
    .select({ id: standings.responseId })
    .from(standings)
    .where(and(eq(standings.assignmentId, id), eq(standings.need, 'mark')))
    .all()
    .map((response) => response.id);
}

/** The unmarked answers that have a like one, in groups, largest first. */
export async function groupsToMark(
  assignment: StoredAssignment,
  grouping: Grouping
): Promise<{ groups: Variant[][]; unmarked: number }> {
  const ids = unmarkedIds(assignment);
  const texts = loadTexts(ids.slice(0, mostGrouped)).filter(({ text }) => text.trim());
  const textOf = new Map(texts.map(({ id, text }) => [String(id), text]));
  const found = await runOnThread('groups', {
    task: scoringTask(assignment.task),
    texts,
    grouping
  });
  const groups = found
    .filter(({ members }) => members.length > 1)
    .map(({ members }) =>
      [...Map.groupBy(members, ({ variant }) => variant).values()].map((same) => ({
        text: textOf.get(same[0].id)!,
        ids: same.map(({ id }) => Number(id))
      }))
    );
  return { groups, unmarked: ids.length };
}

/** Gives one mark to a group's answers, passing over any that were marked meanwhile. Gives the marks' ids. */
export function markGroup(
  assignment: StoredAssignment,
  by: User,
  ids: number[],
  scores: Scores
): number[] {
  if (assignment.task.criteria.some(({ key }) => !(key in scores))) {
    throw new InputError('Give a score for every criterion.');
  }
  return transaction(() => {
    const unmarked = new Set(unmarkedIds(assignment));
    const marks = loadFacts(
      assignment,
      ids.filter((id) => unmarked.has(id))
    ).map(({ id, criteria }) => ({
      responseId: id,
      scores: Object.fromEntries(criteria.map(({ key }) => [key, scores[key]])),
      round: 'first' as const,
      pick: 'group' as const,
      isBlind: true
    }));
    return addMarks(assignment, by, marks);
  });
}
