import { onPage, pageOf, type Paging } from '#lib/paging.ts';
import { and, eq } from 'drizzle-orm';
import { runnableClasses } from '../access';
import { blindTo } from '../appeals/blindness';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { classes, users, type User } from '../db/schema/accounts';
import { standings } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments } from '../db/schema/tasks';
import { isNameHidden, responseName } from '../marking/names';

export interface ResponseList<Row> {
  rows: (Row & { name: string; className: string; words: number })[];
  paging: Paging;
  /** Those that are only counted: in other people's classes, or still waiting for a person. */
  withheld: { elsewhere: number; unfinished: number };
}

/**
 * A page of the responses behind a figure, in the order given. One that still needs a person is left
 * out, as its row would give away a spot check or a first mark.
 */
export function listResponses<Row extends { id: number }>(
  user: User,
  wanted: Row[],
  url: URL
): ResponseList<Row> {
  const ids = wanted.map(({ id }) => id);
  const openable = db
    .select({
      id: responses.id,
      shuffle: responses.shuffle,
      label: responses.label,
      origin: responses.origin,
      words: responses.words,
      studentName: users.name,
      className: classes.name,
      hidesNames: assignments.hidesNames,
      need: standings.need,
      release: standings.release
    })
    .from(responses)
    .innerJoin(assignments, eq(assignments.id, responses.assignmentId))
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .leftJoin(standings, eq(standings.responseId, responses.id))
    .leftJoin(users, eq(users.id, responses.studentId))
    .where(and(isAmong(responses.id, ids), runnableClasses(user)))
    .all();
  const blind = blindTo(user);
  const finished = new Map(
    openable.filter(({ id, need }) => !need && !blind.includes(id)).map((row) => [row.id, row])
  );
  const shown = wanted.filter(({ id }) => finished.has(id));
  const paging = pageOf(url, shown.length);
  return {
    rows: onPage(shown, paging).map((row) => {
      const found = finished.get(row.id)!;
      const isHidden = isNameHidden(found, found, (found.release ?? 'unreleased') !== 'unreleased');
      const { className, words } = found;
      return { ...row, className, words, name: responseName(found, isHidden) };
    }),
    paging,
    withheld: {
      elsewhere: wanted.length - openable.length,
      unfinished: openable.length - finished.size
    }
  };
}
