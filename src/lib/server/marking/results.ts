import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { releases, results, type Result } from '../db/schema/marking';

export type ReleasedResult = Result & { releasedAt: Date };

/** What students can see, by response id: the latest result whose release was not withdrawn. */
export function releasedResults(responseIds: number[]): Map<number, ReleasedResult> {
  const rows = db
    .select({ ...getTableColumns(results), releasedAt: releases.releasedAt })
    .from(results)
    .innerJoin(releases, eq(releases.id, results.releaseId))
    .where(and(isAmong(results.responseId, responseIds), isNull(releases.withdrawnAt)))
    .orderBy(results.id)
    .all();
  return new Map(rows.map((result) => [result.responseId, result]));
}
