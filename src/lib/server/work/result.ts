/** A mark as a student reads it. The teacher's preview and printout come from here too. */
import { gradeOf } from '#lib/grades.ts';
import type { Reasons } from '#lib/scoring/feedback/types.ts';
import type { Criterion } from '#lib/scoring/task.ts';
import { eq, sql } from 'drizzle-orm';
import type { AnswerReview } from '../../../worker/key-points';
import { db } from '../db';
import { prepared } from '../db/prepared';
import { appointments } from '../db/schema/markers';
import { marks, results, type Result, type StandingScore } from '../db/schema/marking';
import type { ResponseRow } from '../db/schema/responses';
import { rubrics, type Rubric } from '../db/schema/tasks';
import { loadTexts } from '../jobs/texts';
import { runOnThread } from '../jobs/threads';
import { log } from '../log';
import { reasonsFor } from '../markers/predictions';
import { scoringTask, type StoredTask } from '../tasks/task';
import { markCommentsOn, passagesOn, type MarkComment, type Passage } from './result-comments';

/** Without an id, it is a preview of what a release would show. */
export type Snapshot = Omit<Result, 'id' | 'releaseId' | 'responseId'> & { id?: number };

export interface CriterionResult extends Pick<
  Criterion,
  'key' | 'name' | 'min' | 'max' | 'step' | 'weight'
> {
  score: number;
  outOf: number;
  by: StandingScore['by'];
  /** The score's level, or the two levels that it lies between. */
  descriptors: string[];
  /** What the next level up asks for. */
  next?: string;
  reasons?: Reasons;
}

export interface ResultView extends Pick<Result, 'total' | 'outOf' | 'multiple'> {
  text: string;
  isOnPaper: boolean;
  grade?: string;
  criteria: CriterionResult[];
  comments: MarkComment[];
  passages: Passage[];
  answer?: AnswerReview;
}

const rubricById = prepared(() =>
  db
    .select()
    .from(rubrics)
    .where(eq(rubrics.id, sql.placeholder('rubricId')))
);

export function rubricOf({ rubricId }: Pick<Result, 'rubricId'>): Rubric {
  return rubricById().get({ rubricId })!;
}

export function findResult(id: number): Result {
  return db.select().from(results).where(eq(results.id, id)).get()!;
}

const markerOfMark = prepared(() =>
  db
    .select({ markerId: appointments.markerId })
    .from(marks)
    .innerJoin(appointments, eq(appointments.id, marks.appointmentId))
    .where(eq(marks.id, sql.placeholder('markId')))
);

function describe(
  { descriptors, step }: Criterion,
  level: number
): Pick<CriterionResult, 'descriptors' | 'next'> {
  const described = Object.entries(descriptors)
    .map(([score, text]) => ({ steps: (Number(score) - level) / step, text }))
    .filter(({ text }) => text)
    .sort((one, other) => one.steps - other.steps);
  return {
    descriptors: described.filter(({ steps }) => Math.abs(steps) < 0.99).map(({ text }) => text),
    next: described.find(({ steps }) => steps >= 0.99)?.text
  };
}

export function viewResult(response: ResponseRow, snapshot: Snapshot): ResultView {
  const { scores, total, outOf, multiple } = snapshot;
  const rubric = rubricOf(snapshot);
  // One mark usually holds every criterion, and its reasons are slow to unpack.
  const unpacked = new Map<number, Record<string, Reasons>>();
  const reasonsOf = (markId: number): Record<string, Reasons> =>
    unpacked.getOrInsertComputed(markId, () =>
      reasonsFor(markerOfMark().get({ markId })!.markerId, response.id)
    );
  const criteria = rubric.criteria
    .filter(({ key }) => key in scores)
    .map((criterion): CriterionResult => {
      const { descriptors, ...scale } = criterion;
      const { score, by, markIds } = scores[criterion.key];
      return {
        ...scale,
        ...describe(criterion, score / multiple),
        score,
        by,
        outOf: multiple * criterion.max,
        reasons: by === 'marker' ? reasonsOf(markIds[0])[criterion.key] : undefined
      };
    });
  return {
    text: response.text,
    isOnPaper: response.origin === 'paper',
    total,
    outOf,
    multiple,
    grade: gradeOf(rubric, snapshot),
    criteria,
    comments: markCommentsOn(response.id, scores),
    passages: passagesOn(response.id, snapshot.id ?? null)
  };
}

/** Results in full. Short answers also get their key points and feedback, from a worker. */
export async function viewResults(
  task: StoredTask,
  marked: { response: ResponseRow; result: Snapshot }[]
): Promise<ResultView[]> {
  const views = marked.map(({ response, result }) => viewResult(response, result));
  if (task.kind === 'essay' || marked.length === 0) return views;
  const texts = loadTexts(marked.map(({ response }) => response.id));
  const reviews = await runOnThread('reviewAnswers', { task: scoringTask(task), texts }).catch(
    (error) => {
      // The mark itself needs no worker, so it is still shown.
      log.error({ err: error }, 'Feedback on short answers failed');
      return [];
    }
  );
  const byId = new Map(texts.map(({ id }, at) => [id, reviews[at]]));
  return views.map((view, at) =>
    view.isOnPaper ? view : { ...view, answer: byId.get(marked[at].response.id) }
  );
}
