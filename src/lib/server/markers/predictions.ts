import type { Reasons } from '#lib/scoring/feedback/types.ts';
import { and, eq, sql } from 'drizzle-orm';
import type { Opinion } from '../../../worker/marking';
import { pack } from '../../../worker/packing';
import { db } from '../db';
import { prepared } from '../db/prepared';
import { predictions } from '../db/schema/markers';
import type { JobContext } from '../jobs/context';
import { cacheAnalyses, loadTexts } from '../jobs/texts';
import { loadMarkerFile } from './markers';

/** What a marker fails on goes to people. */
function unread(explains: boolean): Opinion {
  return {
    predictions: {},
    referrals: [{ code: 'unfamiliar', message: 'The marker could not read it.', spans: [] }],
    reasons: explains ? pack({}) : undefined
  };
}

const given = sql.placeholder;

const storePrediction = prepared(() =>
  db
    .insert(predictions)
    .values({
      markerId: given('markerId'),
      responseId: given('responseId'),
      criteria: given('criteria'),
      referrals: given('referrals'),
      // They come packed.
      reasons: sql`${given('reasons')}`
    })
    .onConflictDoUpdate({
      target: [predictions.markerId, predictions.responseId],
      set: {
        criteria: sql`excluded.criteria`,
        referrals: sql`excluded.referrals`,
        reasons: sql`excluded.reasons`
      },
      // What a marker says of a mark that it learned must never pass for evidence.
      setWhere: eq(predictions.isHeldOut, false)
    })
);

/** Has a marker read some responses, and gives the write that stores what it made of them. */
export async function predict(
  { workOr }: JobContext,
  markerId: number,
  responseIds: number[],
  explains: boolean
): Promise<() => void> {
  const texts = loadTexts(responseIds);
  const { opinions, fresh } = await workOr(
    'mark',
    { file: loadMarkerFile(markerId), texts, explains },
    (failure) => ({ opinions: texts.map(() => ({ failure })), fresh: [] })
  );
  return () => {
    cacheAnalyses(fresh);
    opinions.forEach((opinion, at) => {
      const {
        predictions: criteria,
        referrals,
        reasons = null
      } = 'failure' in opinion ? unread(explains) : opinion;
      storePrediction().run({ markerId, responseId: texts[at].id, criteria, referrals, reasons });
    });
  };
}

const storedReasons = prepared(() =>
  db
    .select({ reasons: predictions.reasons })
    .from(predictions)
    .where(
      and(
        eq(predictions.markerId, given('markerId')),
        eq(predictions.responseId, given('responseId'))
      )
    )
);

/** Why a marker in post gave a response its scores, by criterion key. */
export function reasonsFor(markerId: number, responseId: number): Record<string, Reasons> {
  return storedReasons().get({ markerId, responseId })?.reasons ?? {};
}
