import { InputError } from '#lib/input-error.ts';
import { isOnScale, totalOf } from '#lib/scoring/scale.ts';
import type { Criterion, Scores } from '#lib/scoring/task.ts';
import { eq } from 'drizzle-orm';
import { mayPassOn, type StoredAppeal } from '../access';
import { teachersOf } from '../accounts/school';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import type { User } from '../db/schema/accounts';
import { appeals, type Appeal } from '../db/schema/appeals';
import type { Result } from '../db/schema/marking';
import type { Rubric } from '../db/schema/tasks';
import { addMarks } from '../marking/marks';
import { publishResults } from '../marking/release';
import { releasedResults } from '../marking/results';
import { plainScores } from '../marking/standing';
import { notify } from '../notifications/notify';
import { findResult, rubricOf } from '../work/result';
import { subjectOf } from './filing';
import { authorsOf, standInsFor } from './reviewers';

/** What an appeal is decided against. */
export interface Basis {
  /** It can be neither replaced nor withdrawn while the appeal is open. */
  result: Result;
  /** The rubric on which that result was marked, whatever the task's is now. */
  rubric: Rubric;
  criteria: Criterion[];
}

export function basisOf({ resultId, criteria }: Appeal): Basis {
  const result = findResult(resultId);
  const rubric = rubricOf(result);
  return { result, rubric, criteria: rubric.criteria.filter(({ key }) => criteria.includes(key)) };
}

/** Read again, as the student may have withdrawn it while the reviewer's form was on its way. */
function stillOpen({ id, reviewerId }: Appeal): Appeal {
  const appeal = db.select().from(appeals).where(eq(appeals.id, id)).get()!;
  if (appeal.status === 'withdrawn') throw new InputError('The student has withdrawn this appeal.');
  if (appeal.status !== 'open') throw new InputError('This appeal has already been decided.');
  if (appeal.reviewerId !== reviewerId) throw new InputError('This appeal has been passed on.');
  return appeal;
}

function scoresFor(criteria: Criterion[], given: Scores): Scores {
  const unscored = criteria.find((one) => !isOnScale(one, given[one.key]));
  if (unscored) throw new InputError(`Choose a level for ${unscored.name}.`);
  return Object.fromEntries(criteria.map(({ key }) => [key, given[key]]));
}

/** The reviewer's own view, fixed before the first mark and the student's reason are shown. */
export function markBlind(appeal: StoredAppeal, by: User, given: Scores): void {
  transaction(() => {
    if (stillOpen(appeal).blindScores) throw new InputError('You have already marked this blind.');
    const blindScores = scoresFor(basisOf(appeal).criteria, given);
    db.update(appeals).set({ blindScores }).where(eq(appeals.id, appeal.id)).run();
    const { responseId, response } = appeal;
    const summary = 'marked an appealed response blind';
    audit({ by, task: response.assignment.task, responseId, action: 'appeal.marked', summary });
  });
}

/** Gives the mark on the result's own rubric, and gives its id. */
function giveMark(
  { response }: StoredAppeal,
  by: User,
  rubric: Rubric,
  scores: Scores,
  isBlind: boolean
): number {
  const { id: responseId, assignment } = response;
  const task = { ...assignment.task, rubric, criteria: rubric.criteria };
  return addMarks({ ...assignment, task }, by, [
    { responseId, scores, round: 'final', pick: 'appeal', isBlind }
  ])[0];
}

/** The result with the reviewer's scores in it. Nothing else changes, released or not. */
function amended(
  { result, rubric }: Basis,
  given: Scores,
  markId: number
): Omit<Result, 'id' | 'releaseId'> {
  const { responseId, rubricId, outOf, multiple } = result;
  const scores = { ...result.scores };
  for (const [key, score] of Object.entries(given)) {
    scores[key] = { score: multiple * score, by: 'person', markIds: [markId] };
  }
  const total = totalOf(rubric.criteria, plainScores(scores));
  return { responseId, rubricId, scores, total, outOf, multiple };
}

function announce({ id, response }: StoredAppeal, by: User, basis: Basis, outcome: string): void {
  const { assignment, studentId } = response;
  const keys = basis.criteria.map(({ key }) => key);
  const teachers = teachersOf(assignment.classId).map((teacher) => teacher.id);
  const colleagues = [...teachers, ...authorsOf(basis.result, keys)].filter((one) => one !== by.id);
  notify(colleagues, `An appeal on ${subjectOf(assignment)} was ${outcome}.`, `/appeals/${id}`);
  if (!studentId) return;
  const text = `Your appeal on “${assignment.task.title}” has been answered.`;
  notify([studentId], text, `/work/${assignment.id}#appeals`);
}

/** An appeal is upheld if any of its criteria goes up. The student sees the decision at once. */
export function decideAppeal(
  appeal: StoredAppeal,
  by: User,
  { scores, answer }: { scores: Scores; answer: string }
): void {
  const { id, responseId, response, canLower, isOwnMark } = appeal;
  const { assignment } = response;
  transaction(() => {
    const { blindScores } = stillOpen(appeal);
    if (!blindScores) throw new InputError('Mark the response blind first.');
    const basis = basisOf(appeal);
    const { result, rubric, criteria } = basis;
    const given = Object.entries(scoresFor(criteria, scores));
    const riseOf = ([key, score]: [string, number]): number =>
      Math.round(1e6 * (result.multiple * score - result.scores[key].score));
    const standing = given.filter((entry) => canLower || riseOf(entry) >= 0);

    let markId: number | null = null;
    if (standing.length > 0) {
      const isBlind = !isOwnMark && standing.every(([key, score]) => blindScores[key] === score);
      const kept = Object.fromEntries(standing);
      markId = giveMark(appeal, by, rubric, kept, isBlind);
      publishResults(assignment, by, [amended(basis, kept, markId)]);
    }
    const status = given.some((entry) => riseOf(entry) > 0) ? 'upheld' : 'not-upheld';
    const outcomeId = releasedResults([responseId]).get(responseId)!.id;
    db.update(appeals)
      .set({ status, answer, markId, outcomeId, closedAt: new Date() })
      .where(eq(appeals.id, id))
      .run();

    const deed = status === 'upheld' ? 'upheld an appeal' : 'did not uphold an appeal';
    const summary = isOwnMark ? `${deed} on their own mark, as no one else could review it` : deed;
    audit({ by, task: assignment.task, responseId, action: 'appeal.decided', summary });
    announce(appeal, by, basis, status === 'upheld' ? 'upheld' : 'not upheld');
  });
}

/** The new reviewer starts afresh, blind. */
export function passAppealOn(appeal: StoredAppeal, by: User, reviewerId: number): void {
  const { id, responseId, response } = appeal;
  const { assignment } = response;
  transaction(() => {
    const standIn = standInsFor(assignment, stillOpen(appeal)).find((one) => one.id === reviewerId);
    if (!mayPassOn(appeal, by)) throw new InputError('Only its reviewer or a head can pass it on.');
    if (!standIn) throw new InputError('Choose a colleague who has had no part in this mark.');
    db.update(appeals)
      .set({ reviewerId, isOwnMark: false, blindScores: null })
      .where(eq(appeals.id, id))
      .run();
    const summary = `passed an appeal to ${standIn.name}`;
    audit({ by, task: assignment.task, responseId, action: 'appeal.passed-on', summary });
    const text = `An appeal on ${subjectOf(assignment)} is yours to decide.`;
    notify([reviewerId], text, `/appeals/${id}`);
  });
}
