/** A marker's scorecard is stored with a hash of the evidence that it was worked out from. */
import { buildScorecard, type Scorecard } from '#lib/scoring/agreement/scorecard.ts';
import type { Evidence } from '#lib/scoring/agreement/types.ts';
import type { Task } from '#lib/scoring/task.ts';
import type { MarkerRow, StoredScorecard } from '../db/schema/markers';
import type { JobContext } from '../jobs/context';
import { hashOf } from '../marking/responses';
import { scoringTask } from '../tasks/task';
import { evidenceOn } from './evidence';
import { taskOnScaleOf } from './markers';

function hashEvidence({ kind, criteria }: Task, evidence: Evidence): string {
  return hashOf(JSON.stringify([kind, criteria, evidence]));
}

/** Works one out on a job's thread. */
export async function scorecardToStore(
  { task, work }: JobContext,
  { trustworthiness, gaming }: Pick<MarkerRow, 'trustworthiness' | 'gaming'>,
  evidence: Evidence
): Promise<StoredScorecard> {
  const options = { trustworthiness, gaming };
  const scorecard = await work('scorecard', [scoringTask(task), evidence, options]);
  return { ...scorecard, evidenceHash: hashEvidence(task, evidence) };
}

/** On the evidence as it is now, so that each figure matches the responses that it opens. */
export function scorecardOf(marker: MarkerRow, evidence?: Evidence): Scorecard {
  const task = taskOnScaleOf(marker);
  evidence ??= evidenceOn(task, marker.id);
  const { evidenceHash, ...stored } = marker.scorecard;
  if (evidenceHash === hashEvidence(task, evidence)) return stored;
  const { trustworthiness, gaming } = marker;
  return buildScorecard(task, evidence, { trustworthiness, gaming });
}
