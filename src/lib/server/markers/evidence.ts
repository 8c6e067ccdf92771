/** Which of people's marks may train a marker, and which may judge one. */
import type { Evidence } from '#lib/scoring/agreement/types.ts';
import type { Predictions } from '#lib/scoring/models/types.ts';
import type { Scores } from '#lib/scoring/task.ts';
import { and, count, eq, exists, isNotNull, isNull, ne, sql } from 'drizzle-orm';
import { db } from '../db';
import { isAmong, lookUpBy } from '../db/bulk';
import { prepared } from '../db/prepared';
import { users } from '../db/schema/accounts';
import { predictions } from '../db/schema/markers';
import { marks, type Mark } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments, rubrics } from '../db/schema/tasks';
import { hashOf } from '../marking/responses';
import type { StoredTask } from '../tasks/task';

export interface TaskResponse {
  id: number;
  words: number;
  groups: Record<string, string> | null;
  /** People's last word, to learn from. Empty when no person has marked it. */
  scores: Scores;
  /** The blind scores on a representative pick, and those of a second person. */
  evidence: Scores;
  secondEvidence: Scores;
}

type PersonMark = Pick<Mark, 'responseId' | 'round' | 'pick' | 'isBlind' | 'scores'>;

function merged(found: PersonMark[]): Scores {
  return Object.assign({}, ...found.map(({ scores }) => scores));
}

const given = sql.placeholder;

/** A condition on `assignments` joined to `responses`. */
const isTextOfTask = and(
  eq(assignments.taskId, given('taskId')),
  eq(responses.isCurrent, true),
  ne(responses.origin, 'paper')
);
const isOnScale = and(eq(rubrics.id, marks.rubricId), eq(rubrics.scale, given('scale')));
const isByPerson = and(isNotNull(marks.personId), isNull(marks.withdrawnAt));

const textsOfTask = prepared(() =>
  db
    .select({
      id: responses.id,
      assignmentId: assignments.id,
      words: responses.words,
      groups: users.groups
    })
    .from(assignments)
    .innerJoin(responses, eq(responses.assignmentId, assignments.id))
    .leftJoin(users, eq(users.id, responses.studentId))
    .where(isTextOfTask)
    .orderBy(responses.id)
);

const personMarksOn = prepared(() => {
  const { responseId, round, pick, isBlind, scores } = marks;
  return db
    .select({ responseId, round, pick, isBlind, scores })
    .from(marks)
    .innerJoin(rubrics, isOnScale)
    .where(and(isAmong(responseId, given('ids')), isByPerson))
    .orderBy(marks.id);
});

/** Every current text of a task, across its classes, with people's marks on the current scale. */
export function responsesOf(task: StoredTask): TaskResponse[] {
  const rows = textsOfTask().all({ taskId: task.id });
  const ids = JSON.stringify(rows.map(({ id }) => id));
  const marksOf = lookUpBy(
    personMarksOn().all({ ids, scale: task.rubric.scale }),
    (mark) => mark.responseId
  );
  // Once a whole class is marked blind, the order in which the teacher chose no longer matters.
  const partlyBlind = new Set(
    rows
      .filter(({ id }) => !marksOf(id).some((mark) => mark.isBlind))
      .map((row) => row.assignmentId)
  );

  return rows.map(({ id, assignmentId, words, groups }) => {
    const inRound = (wanted: Mark['round']): PersonMark[] =>
      marksOf(id).filter((mark) => mark.round === wanted);
    const isEvidence = (mark: PersonMark): boolean =>
      mark.isBlind &&
      (mark.pick === 'sample' ||
        mark.pick === 'import' ||
        (mark.pick === 'chosen' && !partlyBlind.has(assignmentId)));
    return {
      id,
      words,
      groups,
      scores: merged([...inRound('first'), ...inRound('final')]),
      evidence: merged(inRound('first').filter(isEvidence)),
      secondEvidence: merged(inRound('second').filter(isEvidence))
    };
  });
}

const markedCount = prepared(() => {
  const personMarks = db
    .select({ id: marks.id })
    .from(marks)
    .innerJoin(rubrics, isOnScale)
    .where(and(eq(marks.responseId, responses.id), isByPerson));
  const marked = db
    .select({ id: responses.id })
    .from(assignments)
    .innerJoin(responses, eq(responses.assignmentId, assignments.id))
    .where(and(isTextOfTask, exists(personMarks)))
    .limit(given('enough'));
  return db.select({ size: count() }).from(marked.as('marked'));
});

/** How many of a task's texts a marker could learn from. It stops counting at `enough`. */
export function countMarked({ id, rubric }: StoredTask, enough = Number.MAX_SAFE_INTEGER): number {
  return markedCount().get({ taskId: id, scale: rubric.scale, enough })!.size;
}

export function isMarked({ scores }: TaskResponse): boolean {
  return Object.keys(scores).length > 0;
}

export function isEvidence({ evidence }: TaskResponse): boolean {
  return Object.keys(evidence).length > 0;
}

const isPredictionAsked = and(
  eq(predictions.markerId, given('markerId')),
  isAmong(predictions.responseId, given('ids'))
);
const predictionsOn = prepared(() =>
  db
    .select({ id: predictions.responseId, criteria: predictions.criteria })
    .from(predictions)
    .where(isPredictionAsked)
);
const predictionsAsText = prepared(() =>
  db
    .select({
      text: sql<string | null>`group_concat(${predictions.responseId} || ${predictions.criteria})`
    })
    .from(predictions)
    .where(isPredictionAsked)
);

function evidenceIds(found: TaskResponse[]): string {
  return JSON.stringify(found.filter(isEvidence).map(({ id }) => id));
}

/** Changes when the predictions in `evidenceOn` do, and saves parsing them to find out. */
export function hashPredictions(markerId: number, found: TaskResponse[]): string {
  return hashOf(predictionsAsText().get({ markerId, ids: evidenceIds(found) })!.text ?? '');
}

/** A stored marker's predictions beside the marks that may judge it. */
export function evidenceOn(
  task: StoredTask,
  markerId: number,
  found = responsesOf(task)
): Evidence {
  const stored = predictionsOn().all({ markerId, ids: evidenceIds(found) });
  return evidenceFrom(task, new Map(stored.map(({ id, criteria }) => [id, criteria])), found);
}

/** From predictions by response id, which is also a row's id. */
export function evidenceFrom(
  task: StoredTask,
  predicted: Map<number, Predictions>,
  found: TaskResponse[]
): Evidence {
  const rowsFor = (key: string): Evidence[string] =>
    found.flatMap(({ id, words, groups, evidence, secondEvidence }) => {
      const prediction = predicted.get(id)?.[key];
      if (!prediction || !(key in evidence)) return [];
      const { score, raw, doubt } = prediction;
      const [person, secondPerson] = [evidence[key], secondEvidence[key]];
      return {
        id: String(id),
        person,
        secondPerson,
        score,
        raw,
        doubt,
        words,
        groups: groups ?? undefined
      };
    });
  return Object.fromEntries(task.criteria.map(({ key }) => [key, rowsFor(key)]));
}
