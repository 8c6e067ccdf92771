import { InputError } from '#lib/input-error.ts';
import { indexSetVersion } from '#lib/scoring/indices/analyse.ts';
import { kindLabels } from '#lib/wording.ts';
import type { MarkedText, Method, TrainedMarker } from '../../../worker/training';
import { db } from '../db';
import { insertAll } from '../db/bulk';
import {
  markerFiles,
  markers,
  markerTexts,
  predictions,
  type MarkerRow,
  type StoredScorecard
} from '../db/schema/markers';
import type { JobContext } from '../jobs/context';
import { enqueue } from '../jobs/queue';
import { cacheAnalyses, loadTexts } from '../jobs/texts';
import { findTask, scoringTask, type StoredTask } from '../tasks/task';
import { discardSuperseded } from './discarding';
import { evidenceFrom, isEvidence, isMarked, responsesOf, type TaskResponse } from './evidence';
import { mostLent } from './lenders';
import { isHirable } from './markers';
import { recordAgreement } from './rounds';
import { scorecardToStore } from './scorecards';
import type { Order } from './training';

/** Enough to learn a class's vocabulary from. */
const mostUnmarked = 500;

const loanLabels = { borrowed: 'Borrowed', combined: 'Combined' };

export function markedTexts(found: TaskResponse[]): MarkedText[] {
  const marked = found.filter(isMarked);
  return loadTexts(marked.map(({ id }) => id)).map((text, at) => ({
    ...text,
    scores: marked[at].scores,
    isEvidence: isEvidence(marked[at])
  }));
}

function storeMarker(
  task: StoredTask,
  { kind, bytes, heldOut, trustworthiness, gaming }: TrainedMarker,
  about: Pick<
    MarkerRow,
    'name' | 'origin' | 'version' | 'createdBy' | 'marksLearned' | 'scorecard'
  >,
  texts: { markedIds: number[]; otherIds: number[] }
): void {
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
      guidance: task.guidance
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
  enqueue('scorecards', task.id, {});
}

function methodOf(order: Order): Method {
  if ('kinds' in order) return { origin: 'trained', kinds: order.kinds };
  const lenders = order.lenderIds
    .flatMap((id) => findTask(id) ?? [])
    .map((lender) => ({
      task: scoringTask(lender),
      marked: markedTexts(responsesOf(lender).filter(isMarked).slice(-mostLent[order.origin]))
    }));
  if (lenders.length === 0) throw new InputError('The tasks to learn from have been deleted.');
  return { origin: order.origin, lenders };
}

export async function trainCandidates(context: JobContext, order: Order): Promise<void> {
  const { task, work, finish } = context;
  const found = responsesOf(task);
  const marked = markedTexts(found);
  const unmarkedIds = found
    .filter((one) => !isMarked(one))
    .slice(0, mostUnmarked)
    .map(({ id }) => id);
  const method = methodOf(order);
  const { trained, fresh } = await work('train', {
    ...method,
    task: scoringTask(task),
    marked,
    unmarked: loadTexts(unmarkedIds),
    guidance: task.guidance
  });

  const { origin } = method;
  const lent = method.origin === 'trained' ? [] : method.lenders.flatMap((lender) => lender.marked);
  const lentIds = lent.map(({ id }) => id);
  const texts =
    origin === 'borrowed'
      ? { markedIds: [], otherIds: lentIds }
      : { markedIds: marked.map(({ id }) => id), otherIds: [...unmarkedIds, ...lentIds] };
  const { version, byId: createdBy } = order;
  const marksLearned = origin === 'borrowed' ? lent.length : marked.length;
  // People may have marked more meanwhile, or undone a mark.
  const judging = responsesOf(task);
  const scorecards: StoredScorecard[] = [];
  for (const marker of trained) {
    const predicted = new Map(texts.markedIds.map((id, at) => [id, marker.heldOut[at]]));
    const evidence = evidenceFrom(task, predicted, judging);
    scorecards.push(await scorecardToStore(context, marker, evidence));
  }
  finish(() => {
    cacheAnalyses(fresh);
    for (const [at, marker] of trained.entries()) {
      const scorecard = scorecards[at];
      const label = origin === 'trained' ? kindLabels[marker.kind] : loanLabels[origin];
      const name = isHirable(marker) ? `${label} ${version}` : label;
      storeMarker(
        task,
        marker,
        { name, version, origin, createdBy, marksLearned, scorecard },
        texts
      );
      if ('roundId' in order && marker.kind === 'additive')
        recordAgreement(order.roundId, marksLearned, scorecard);
    }
    discardSuperseded(task, version);
  });
}
