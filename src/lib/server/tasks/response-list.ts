import { gradeOf } from '#lib/grades.ts';
import { onPage, pageOf, type Paging } from '#lib/paging.ts';
import { highestTotal } from '#lib/scoring/scale.ts';
import { and, eq, isNotNull, isNull, ne, notInArray, sql, type SQL } from 'drizzle-orm';
import { blindTo } from '../appeals/blindness';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { users, type User } from '../db/schema/accounts';
import { standings, type ShownNeed, type Standing } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { isNameHidden, responseName } from '../marking/names';
import { shownNeed } from '../marking/queue';
import { isReady } from '../marking/release';
import type { StoredAssignment } from './task';

const views: Record<string, SQL | undefined> = {
  unmarked: isNotNull(standings.need),
  referred: eq(standings.need, 'referral'),
  ready: isReady,
  released: ne(standings.release, 'unreleased'),
  automarked: and(isNull(standings.need), eq(standings.hasMarkerScore, true)),
  late: eq(responses.isLate, true)
};

/** Every condition on a score also asks for a finished mark, so that none can give a blind one away. */
function conditionsFrom(
  { task }: StoredAssignment,
  asked: URLSearchParams,
  blind: number[]
): (SQL | undefined)[] {
  const isFinished = and(isNull(standings.need), notInArray(standings.responseId, blind));
  const [show, ids] = [asked.get('show'), asked.get('ids')];
  const criterion = task.criteria.find(({ key }) => key === asked.get('criterion'));
  const value = criterion
    ? sql`json_extract(${standings.scores}, ${`$."${criterion.key}".score`}) * 1.0 / ${standings.multiple}`
    : sql`${standings.total} * 1.0 * ${highestTotal(task.criteria)} / ${standings.outOf}`;
  const bound = (name: string, comparison: SQL): SQL | undefined =>
    asked.has(name)
      ? and(isFinished, sql`round(${value}, 6) ${comparison} ${Number(asked.get(name))}`)
      : undefined;
  return [
    show && Object.hasOwn(views, show) ? views[show] : undefined,
    ids ? isAmong(responses.id, ids.split(',').map(Number)) : undefined,
    bound('from', sql`>=`),
    bound('below', sql`<`)
  ];
}

export interface ListedResponse extends Pick<Standing, 'release'> {
  need: ShownNeed | null;
  id: number;
  name: string;
  isHidden: boolean;
  words: number;
  version: number;
  isLate: boolean;
  isOnPaper: boolean;
  /** Whether the viewer has its appeal to mark blind. */
  isUnderReview: boolean;
  /** Only once the marking is finished. */
  mark?: {
    scores: Record<string, { score: number; by: 'person' | 'marker' }>;
    total: number;
    outOf: number;
    grade?: string;
  };
}

const alphabetical = new Intl.Collator('en-GB').compare;

/** In order of the name shown. A search looks at nothing else, so it cannot find a hidden name. */
export function listResponses(
  assignment: StoredAssignment,
  viewer: User,
  url: URL
): { responses: ListedResponse[]; paging: Paging } {
  const blind = blindTo(viewer);
  const isListed = and(
    eq(standings.assignmentId, assignment.id),
    ...conditionsFrom(assignment, url.searchParams, blind)
  );
  const search = url.searchParams.get('search')?.trim().toLowerCase() ?? '';
  const { id, words, version, isLate, origin, shuffle, label } = responses;
  const found = db
    .select({
      id,
      words,
      version,
      isLate,
      origin,
      shuffle,
      label,
      studentName: users.name,
      standing: standings
    })
    .from(standings)
    .innerJoin(responses, eq(id, standings.responseId))
    .leftJoin(users, eq(users.id, responses.studentId))
    .where(isListed)
    .all()
    .map(({ origin, shuffle, label, studentName, ...row }) => {
      const isUnderReview = blind.includes(row.id);
      const isReleased = row.standing.release !== 'unreleased' && !isUnderReview;
      const isHidden = isNameHidden(assignment, { origin }, isReleased);
      return {
        ...row,
        isOnPaper: origin === 'paper',
        isHidden,
        isUnderReview,
        name: responseName({ shuffle, label, studentName }, isHidden)
      };
    })
    .filter(({ name }) => name.toLowerCase().includes(search))
    .sort((one, other) => alphabetical(one.name, other.name));
  const paging = pageOf(url, found.length);
  const listed = onPage(found, paging).map(({ standing, ...row }) => {
    const { release, scores, total, outOf } = standing;
    const need = standing.need && shownNeed(standing.need);
    if (need !== null || total === null || row.isUnderReview) return { ...row, need, release };
    const shown = Object.entries(scores).map(([key, { score, by }]) => [key, { score, by }]);
    const grade = gradeOf(assignment.task.rubric, { total, outOf });
    return {
      ...row,
      need,
      release,
      mark: { scores: Object.fromEntries(shown), total, outOf, grade }
    };
  });
  return { responses: listed, paging };
}
