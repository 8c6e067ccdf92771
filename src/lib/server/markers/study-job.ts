import { InputError } from '#lib/input-error.ts';
import type { BackgroundName } from '#lib/scoring/explain/study-types.ts';
import { hashText } from '#lib/scoring/random.ts';
import { and, desc, eq, inArray, isNull, ne, sql, type SQL } from 'drizzle-orm';
import type { MarkedText } from '../../../worker/training';
import type { TaskMarker } from '../access';
import { db, transaction } from '../db';
import { isAmong } from '../db/bulk';
import type { MarkerRow } from '../db/schema/markers';
import { standings } from '../db/schema/marking';
import { jobs, type Job } from '../db/schema/records';
import { studies, technicalDetails } from '../db/schema/studies';
import type { JobContext } from '../jobs/context';
import { enqueue, isUnfinished, queueEvents } from '../jobs/queue';
import type { StoredTask } from '../tasks/task';
import { responsesOf, type TaskResponse } from './evidence';
import { findMarker, loadMarkerFile, whyOutdated } from './markers';
import { markedTexts } from './training-job';

/** Enough for every plot, and few enough that each dot can be seen. */
const mostStudied = 200;

/** Why a marker cannot be asked about its marks, if it cannot. */
export function whyUnstudiable(marker: TaskMarker): string | undefined {
  if (marker.kind === 'outside') return 'An outside marker gives scores and no explanations.';
  if (marker.kind === 'commonest') return 'It gives every response the same mark, unread.';
  return whyOutdated(marker, marker.task);
}

/**
 * The responses on which a marker's opinion gives nothing away: people have marked every criterion,
 * and nobody has still to mark them blind.
 */
export function finishedResponses(task: StoredTask): TaskResponse[] {
  const marked = responsesOf(task).filter(({ scores }) =>
    task.criteria.every(({ key }) => key in scores)
  );
  const finished = db
    .select({ id: standings.responseId })
    .from(standings)
    .where(
      and(
        isAmong(
          standings.responseId,
          marked.map(({ id }) => id)
        ),
        isNull(standings.need)
      )
    )
    .all();
  const ids = new Set(finished.map(({ id }) => id));
  return marked.filter(({ id }) => ids.has(id));
}

function checkStudiable(marker: TaskMarker): TaskResponse[] {
  const reason = whyUnstudiable(marker);
  if (reason) throw new InputError(reason);
  const finished = finishedResponses(marker.task);
  if (finished.length > 0) return finished;
  throw new InputError(
    'A study needs responses that people have finished marking, and there are none yet.'
  );
}

function textsToStudy(task: StoredTask, markerId: number): MarkedText[] {
  const rank = ({ id }: TaskResponse): number => hashText(String(id));
  const sample = checkStudiable({ ...findMarker(markerId)!, task })
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, mostStudied);
  return markedTexts(sample.sort((one, other) => one.id - other.id));
}

export function startStudy(marker: TaskMarker): void {
  transaction(() => {
    checkStudiable(marker);
    enqueue('study', marker.taskId, { markerId: marker.id });
  });
}

/** For when a marker is hired. A marker that cannot be studied yet is passed over. */
export function studyIfNew(marker: TaskMarker): void {
  const isKnown = db
    .select({ id: studies.markerId })
    .from(studies)
    .where(eq(studies.markerId, marker.id))
    .get();
  if (isKnown || whyUnstudiable(marker) || finishedResponses(marker.task).length === 0) return;
  enqueue('study', marker.taskId, { markerId: marker.id });
}

export function startExamination(
  marker: TaskMarker,
  key: string,
  background: BackgroundName
): void {
  transaction(() => {
    checkStudiable(marker);
    enqueue('examine', marker.taskId, { markerId: marker.id, key, background });
  });
}

function isAbout({ id, taskId }: MarkerRow, kinds: ('study' | 'examine')[]): SQL {
  const isOurs = sql`json_extract(${jobs.payload}, '$.markerId') = ${id}`;
  return and(eq(jobs.taskId, taskId), inArray(jobs.kind, kinds), isOurs)!;
}

/** Studies of the task's other markers go on. */
export function cancelStudies(marker: MarkerRow): void {
  db.update(jobs)
    .set({ state: 'cancelled', finishedAt: new Date() })
    .where(and(isAbout(marker, ['study', 'examine']), isUnfinished))
    .run();
  queueEvents.emit('change');
}

export function latestStudyJob(marker: MarkerRow, kind: 'study' | 'examine'): Job | undefined {
  return db
    .select()
    .from(jobs)
    .where(and(isAbout(marker, [kind]), ne(jobs.state, 'cancelled')))
    .orderBy(desc(jobs.id))
    .get();
}

export async function runStudy(
  { task, work, finish }: JobContext,
  { markerId }: { markerId: number }
): Promise<void> {
  const marked = textsToStudy(task, markerId);
  const found = await work('study', { file: loadMarkerFile(markerId), marked });
  finish(() => {
    if (findMarker(markerId)!.retiredAt) return;
    db.delete(studies).where(eq(studies.markerId, markerId)).run();
    const rows = Object.entries(found).map(([criterion, study]) => ({
      markerId,
      criterion,
      study
    }));
    db.insert(studies).values(rows).run();
  });
}

export async function runExamination(
  { task, work, finish }: JobContext,
  { markerId, key, background }: { markerId: number; key: string; background: BackgroundName }
): Promise<void> {
  const marked = textsToStudy(task, markerId);
  const details = await work('examine', {
    file: loadMarkerFile(markerId),
    marked,
    key,
    background
  });
  finish(() => {
    if (findMarker(markerId)!.retiredAt) return;
    const { markerId: markerColumn, criterion } = technicalDetails;
    db.insert(technicalDetails)
      .values({ markerId, criterion: key, details })
      .onConflictDoUpdate({
        target: [markerColumn, criterion],
        set: { details, createdAt: new Date() }
      })
      .run();
  });
}
