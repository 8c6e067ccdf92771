/** Students' results as their teacher previews and prints them. */
import { onPage, pageOf, type Paging } from '#lib/paging.ts';
import { and, eq } from 'drizzle-orm';
import type { StoredResponse } from '../access';
import { blindTo } from '../appeals/blindness';
import { db } from '../db';
import { isAmong, lookUpBy } from '../db/bulk';
import { users, type User } from '../db/schema/accounts';
import { standings, type Standing } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { releasedResults } from '../marking/results';
import type { StoredAssignment } from '../tasks/task';
import { viewResults, type ResultView } from './result';

/** Nothing while any marking is awaited: a marker's score must not reach a blind spot check. */
export async function previewResult(
  response: StoredResponse,
  viewer: User
): Promise<{ release: Standing['release']; view: ResultView } | undefined> {
  const { id, assignment } = response;
  const standing = db.select().from(standings).where(eq(standings.responseId, id)).get();
  if (!standing || standing.need !== null || blindTo(viewer).includes(id)) return undefined;
  const { release, total } = standing;
  const result =
    release === 'released'
      ? releasedResults([id]).get(id)!
      : { ...standing, total: total!, rubricId: assignment.task.rubric.id };
  const [view] = await viewResults(assignment.task, [{ response, result }]);
  return { release, view };
}

export interface Printout {
  paging: Paging;
  unreleased: number;
  /** Left out because the viewer has their appeals to mark blind. */
  underReview: number;
  sheets: { id: number; name: string; view: ResultView }[];
}

/** Released results only, in order of name. */
export async function printout(
  assignment: StoredAssignment,
  viewer: User,
  url: URL
): Promise<Printout> {
  const all = db
    .select({ id: responses.id, name: users.name, label: responses.label })
    .from(responses)
    .leftJoin(users, eq(users.id, responses.studentId))
    .where(and(eq(responses.assignmentId, assignment.id), eq(responses.isCurrent, true)))
    .orderBy(users.name, responses.label)
    .all();
  const results = releasedResults(all.map(({ id }) => id));
  const blind = blindTo(viewer);
  const released = all.filter(({ id }) => results.has(id) && !blind.includes(id));
  const paging = pageOf(url, released.length);
  const shown = onPage(released, paging);
  const isShown = isAmong(
    responses.id,
    shown.map(({ id }) => id)
  );
  const responseOf = lookUpBy(db.select().from(responses).where(isShown).all(), ({ id }) => id);
  const views = await viewResults(
    assignment.task,
    shown.map(({ id }) => ({ response: responseOf(id)[0], result: results.get(id)! }))
  );
  return {
    paging,
    unreleased: all.length - results.size,
    underReview: results.size - released.length,
    sheets: shown.map(({ id, name, label }, at) => ({ id, name: name ?? label, view: views[at] }))
  };
}
