import { InputError } from '$lib/input-error';
import { buildScorecard } from '$lib/scoring/agreement/scorecard';
import { indexSetVersion } from '$lib/scoring/indices/analyse';
import { kindsThatObey } from '$lib/scoring/models/guidance';
import { fewestTrainingMarks, type MarkerKind } from '$lib/scoring/models/types';
import { kindLabels } from '$lib/wording';
import { eq, max } from 'drizzle-orm';
import type { MarkedText, TrainedMarker } from '../../../worker/training';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { insertAll } from '../db/bulk';
import type { User } from '../db/schema/accounts';
import {
  markerFiles,
  markers,
  markerTexts,
  predictions,
  type MarkerRow
} from '../db/schema/markers';
import type { JobContext } from '../jobs/context';
import { enqueue, unfinishedJobs } from '../jobs/queue';
import { cacheAnalyses, loadTexts } from '../jobs/texts';
import { scoringTask, type StoredTask } from '../tasks/task';
import { evidenceOn, isEvidence, isMarked, responsesOf, type TaskResponse } from './evidence';
import { isHirable } from './markers';

/** Enough to learn a class's vocabulary from. */
const mostUnmarked = 500;

/** The quickest kind comes first, with the yardsticks, so that there is soon something to read. */
const stages: MarkerKind[][] = [
  ['additive', 'length', 'commonest'],
  ['trees', 'network', 'blend']
];

export function nextVersion(taskId: number): number {
  const found = db
    .select({ version: max(markers.version) })
    .from(markers)
    .where(eq(markers.taskId, taskId));
  return (found.get()?.version ?? 0) + 1;
}

export function startTraining(task: StoredTask, by: User, wanted = stages): void {
  transaction(() => {
    const marked = responsesOf(task).filter(isMarked).length;
    if (marked < fewestTrainingMarks) {
      throw new InputError(
        `Training needs ${fewestTrainingMarks} marked responses, and there are ${marked}.`
      );
    }
    if (unfinishedJobs(task.id).some(({ kind }) => kind === 'train')) return;
    const obedient = kindsThatObey(task.guidance);
    const version = nextVersion(task.id);
    for (const stage of wanted) {
      const kinds = stage.filter((kind) => obedient.includes(kind) || !isHirable({ kind }));
      if (kinds.length > 0) enqueue('train', task.id, { kinds, version, byId: by.id });
    }
    const summary = `started training candidates on ${marked} marks`;
    audit({ by, task, action: 'marker.training', summary });
  });
}

export function markedTexts(found: TaskResponse[]): MarkedText[] {
  const marked = found.filter(isMarked);
  return loadTexts(marked.map(({ id }) => id)).map((text, at) => ({
    ...text,
    scores: marked[at].scores,
    isEvidence: isEvidence(marked[at])
  }));
}

/** Stores a marker with its held-out predictions and first scorecard, and gives its id. */
export function storeMarker(
  task: StoredTask,
  { kind, bytes, heldOut, trustworthiness, gaming }: TrainedMarker,
  about: Pick<MarkerRow, 'name' | 'origin' | 'version' | 'createdBy'>,
  texts: { markedIds: number[]; otherIds: number[] }
): number {
  const { markedIds, otherIds } = texts;
  const { id: markerId } = db
    .insert(markers)
    .values({
      ...about,
      kind,
      trustworthiness,
      gaming,
      indexSetVersion,
      taskId: task.id,
      scale: task.rubric.scale,
      guidance: task.guidance,
      marksLearned: markedIds.length,
      scorecard: buildScorecard(task, {})
    })
    .returning({ id: markers.id })
    .get();
  db.insert(markerFiles)
    .values({ markerId, bytes: Buffer.from(bytes) })
    .run();
  insertAll(
    markerTexts,
    [...markedIds, ...otherIds].map((responseId) => ({ markerId, responseId }))
  );
  insertAll(
    predictions,
    markedIds.map((responseId, at) => ({
      markerId,
      responseId,
      isHeldOut: true,
      criteria: heldOut[at]
    }))
  );
  const scorecard = buildScorecard(task, evidenceOn(task, markerId), { trustworthiness, gaming });
  db.update(markers).set({ scorecard }).where(eq(markers.id, markerId)).run();
  enqueue('scorecards', task.id, {});
  return markerId;
}

export async function trainCandidates(
  { task, work, finish }: JobContext,
  { kinds, version, byId }: { kinds: MarkerKind[]; version: number; byId: number }
): Promise<void> {
  const found = responsesOf(task);
  const marked = markedTexts(found);
  const otherIds = found
    .filter((one) => !isMarked(one))
    .slice(0, mostUnmarked)
    .map(({ id }) => id);
  const { trained, fresh } = await work('train', {
    task: scoringTask(task),
    marked,
    unmarked: loadTexts(otherIds),
    kinds,
    guidance: task.guidance
  });
  const markedIds = marked.map(({ id }) => id);
  finish(() => {
    cacheAnalyses(fresh);
    for (const marker of trained) {
      const name = isHirable(marker)
        ? `${kindLabels[marker.kind]} ${version}`
        : kindLabels[marker.kind];
      const about = { name, version, origin: 'trained', createdBy: byId } as const;
      storeMarker(task, marker, about, { markedIds, otherIds });
    }
  });
}
