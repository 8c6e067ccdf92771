/** A mark as a student reads it. The teacher's preview and printout come from here too. */
import { gradeOf } from '#lib/grades.ts';
import type { Reasons } from '#lib/scoring/feedback/types.ts';
import type { Criterion } from '#lib/scoring/task.ts';
import type { Span } from '#lib/scoring/text/types.ts';
import { and, eq, isNotNull, isNull, lte, max, notInArray } from 'drizzle-orm';
import type { AnswerReview } from '../../../worker/key-points';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { users } from '../db/schema/accounts';
import { appeals } from '../db/schema/appeals';
import { comments } from '../db/schema/desk';
import { appointments } from '../db/schema/markers';
import { marks, releases, results, type Result, type StandingScore } from '../db/schema/marking';
import type { ResponseRow } from '../db/schema/responses';
import { rubrics, type Rubric } from '../db/schema/tasks';
import { loadTexts } from '../jobs/texts';
import { runOnThread } from '../jobs/threads';
import { log } from '../log';
import { reasonsFor } from '../markers/predictions';
import { scoringTask, type StoredTask } from '../tasks/task';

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
  comments: { author: string; text: string }[];
  passages: (Span & { text: string })[];
  answer?: AnswerReview;
}

export function rubricOf({ rubricId }: Pick<Result, 'rubricId'>): Rubric {
  return db.select().from(rubrics).where(eq(rubrics.id, rubricId)).get()!;
}

export function findResult(id: number): Result {
  return db.select().from(results).where(eq(results.id, id)).get()!;
}

function markerReasons(responseId: number, key: string, markId: number): Reasons | undefined {
  const { markerId } = db
    .select({ markerId: appointments.markerId })
    .from(marks)
    .innerJoin(appointments, eq(appointments.id, marks.appointmentId))
    .where(eq(marks.id, markId))
    .get()!;
  return reasonsFor(markerId, responseId)[key];
}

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

/** Each person's latest comment. An appeal keeps the comments on the mark that it replaced. */
function markCommentsOn(responseId: number, { scores }: Snapshot): ResultView['comments'] {
  const appealed = db
    .select({ scores: results.scores, markId: appeals.markId })
    .from(appeals)
    .innerJoin(results, eq(results.id, appeals.resultId))
    .where(eq(appeals.responseId, responseId))
    .orderBy(appeals.id)
    .all();
  const idsIn = (from: Snapshot['scores']): number[] =>
    Object.values(from).flatMap(({ markIds }) => markIds);
  const ids = idsIn(scores);
  for (const appeal of appealed.reverse()) {
    if (ids.includes(appeal.markId ?? 0)) ids.push(...idsIn(appeal.scores));
  }
  const written = db
    .select({ id: users.id, author: users.name, text: marks.comment })
    .from(marks)
    .innerJoin(users, eq(users.id, marks.personId))
    .where(and(isAmong(marks.id, ids), isNull(marks.withdrawnAt)))
    .orderBy(marks.id)
    .all()
    .filter(({ text }) => text.trim());
  return [...new Map(written.map(({ id, ...comment }) => [id, comment])).values()];
}

/** A passage's comment waits for a teacher's release. An appeal's decision does not bring it out. */
function passagesOn(responseId: number, { id }: Snapshot): ResultView['passages'] {
  const decided = db
    .select({ id: appeals.outcomeId })
    .from(appeals)
    .where(
      and(
        eq(appeals.responseId, responseId),
        isNotNull(appeals.markId),
        isNotNull(appeals.outcomeId)
      )
    );
  const lastRelease = db
    .select({ at: max(releases.releasedAt) })
    .from(results)
    .innerJoin(releases, eq(releases.id, results.releaseId))
    .where(
      and(
        eq(results.responseId, responseId),
        lte(results.id, id ?? 0),
        notInArray(results.id, decided)
      )
    );
  return db
    .select({ start: comments.start, end: comments.end, text: comments.text })
    .from(comments)
    .where(
      and(
        eq(comments.responseId, responseId),
        id ? lte(comments.createdAt, lastRelease) : undefined
      )
    )
    .orderBy(comments.start)
    .all();
}

export function viewResult(response: ResponseRow, snapshot: Snapshot): ResultView {
  const { scores, total, outOf, multiple } = snapshot;
  const rubric = rubricOf(snapshot);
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
        reasons: by === 'marker' ? markerReasons(response.id, criterion.key, markIds[0]) : undefined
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
    comments: markCommentsOn(response.id, snapshot),
    passages: passagesOn(response.id, snapshot)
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
