/** Appeals and questions as the student follows them. */
import { nameOf } from '../accounts/names';
import type { Appeal } from '../db/schema/appeals';
import type { Question } from '../db/schema/work';
import type { StoredAssignment } from '../tasks/task';
import { findResult, rubricOf } from '../work/result';
import type { Work } from '../work/work';
import { canLowerOn } from './filing';
import { decisionDue } from './periods';
import { appealsOn, mayAsk, questionsOn, rightOf, type Right } from './rights';

type Shown = 'id' | 'level' | 'status' | 'reason' | 'answer' | 'filedAt' | 'closedAt';

export interface AppealRecord extends Pick<Appeal, Shown | 'canLower' | 'isOwnMark'> {
  reviewer: string;
  dueAt: Date;
  /** `after` is absent until there is a decision. */
  criteria: { name: string; before: number; after?: number }[];
}

export interface QuestionRecord extends Pick<Question, 'id' | 'text' | 'askedAt' | 'answer'> {
  answeredBy: string | null;
}

export interface AppealsView {
  may: Right['may'];
  because?: Extract<Right, { may: 'nothing' }>['because'];
  until: Date | null;
  /** The keys of the criteria that may be appealed. */
  criteria: string[];
  canLower: boolean;
  mayAsk: boolean;
  appeals: AppealRecord[];
  questions: QuestionRecord[];
}

export function appealRecordOf(appeal: Appeal): AppealRecord {
  const { id, level, status, reason, answer, filedAt, closedAt, canLower, isOwnMark } = appeal;
  const appealed = findResult(appeal.resultId);
  const outcome = appeal.outcomeId ? findResult(appeal.outcomeId) : undefined;
  return {
    ...{ id, level, status, reason, answer, filedAt, closedAt, canLower, isOwnMark },
    reviewer: nameOf(appeal.reviewerId)!,
    dueAt: decisionDue(appeal).dueAt,
    criteria: rubricOf(appealed)
      .criteria.filter(({ key }) => appeal.criteria.includes(key))
      .map(({ key, name }) => {
        return { name, before: appealed.scores[key].score, after: outcome?.scores[key]?.score };
      })
  };
}

export function questionRecordsOn(responseId: number): QuestionRecord[] {
  return questionsOn(responseId).map(({ id, text, askedAt, answer, answeredBy }) => {
    return { id, text, askedAt, answer, answeredBy: nameOf(answeredBy) };
  });
}

export function appealsView(
  assignment: StoredAssignment,
  { marked }: Work
): AppealsView | undefined {
  if (!marked) return undefined;
  const { response, result } = marked;
  const right = rightOf(assignment, marked);
  return {
    may: right.may,
    because: right.may === 'nothing' ? right.because : undefined,
    until: right.may === 'nothing' ? null : right.until,
    criteria: right.may === 'take-to-head' ? right.after.criteria : Object.keys(result.scores),
    canLower: canLowerOn(assignment, right),
    mayAsk: mayAsk(response.id),
    appeals: appealsOn(response.id).map(appealRecordOf),
    questions: questionRecordsOn(response.id)
  };
}
