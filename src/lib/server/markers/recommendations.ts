import { recommendMarker, type Recommendation } from '#lib/scoring/agreement/recommend.ts';
import type { MarkerRow } from '../db/schema/markers';
import { hashOf } from '../marking/responses';
import type { StoredTask } from '../tasks/task';
import { evidenceOn, hashPredictions, type TaskResponse } from './evidence';
import { isHirable } from './markers';

/** By criterion key. */
export type Recommendations = Record<string, Recommendation<number>>;

/** Each task's latest, with a hash of all that it rests on. The page asks again and again while markers train. */
const latest = new Map<number, { basis: string; recommendations: Recommendations }>();

/** Which of some markers to hire, on the responses that are evidence. */
export function recommendationsFor(
  task: StoredTask,
  markers: MarkerRow[],
  judging: TaskResponse[]
): Recommendations {
  const compared = markers
    .filter((marker) => isHirable(marker) || marker.kind === 'length')
    .map(({ id, kind, trustworthiness }) => ({ id, kind, trustworthiness }));
  const predicted = compared.map(({ id }) => hashPredictions(id, judging));
  const basis = hashOf(JSON.stringify([task.criteria, compared, judging, predicted]));
  const known = latest.get(task.id);
  if (known?.basis === basis) return known.recommendations;

  const contenders = compared.map((marker) => ({
    ...marker,
    evidence: evidenceOn(task, marker.id, judging)
  }));
  const recommendations = Object.fromEntries(
    task.criteria.map((criterion) => [criterion.key, recommendMarker(criterion, contenders)])
  );
  latest.set(task.id, { basis, recommendations });
  return recommendations;
}
