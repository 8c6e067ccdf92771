import { eq } from 'drizzle-orm';
import { db } from '../db';
import { markers, predictions } from '../db/schema/markers';
import type { JobContext } from '../jobs/context';
import { evidenceOn, isEvidence, responsesOf } from './evidence';
import { currentMarkers } from './markers';
import { predict } from './predictions';
import { trainIfDue } from './schedule';
import { scorecardToStore } from './scorecards';

/** Tests the current markers on blind marks made since they were trained. */
export async function refreshScorecards(context: JobContext): Promise<void> {
  const { task, save, eachBatch } = context;
  // Marks that came during the last training may be enough for another.
  save(() => trainIfDue(task.id));
  const current = currentMarkers(task);
  if (current.length === 0) return;
  const judging = responsesOf(task).filter(isEvidence);
  for (const marker of current) {
    const { id, kind } = marker;
    const isTheirs = eq(predictions.markerId, id);
    const seen = db.select({ id: predictions.responseId }).from(predictions).where(isTheirs).all();
    const seenIds = new Set(seen.map((response) => response.id));
    const unseen = judging.map((response) => response.id).filter((one) => !seenIds.has(one));
    if (kind !== 'outside') {
      await eachBatch(unseen, 'Testing on new marks', (ids) => predict(context, id, ids, false));
    }
    const scorecard = await scorecardToStore(context, marker, evidenceOn(task, id, judging));
    save(() => db.update(markers).set({ scorecard }).where(eq(markers.id, id)).run());
  }
}
