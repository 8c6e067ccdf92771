/** An appeal as its reviewer and the class's teachers see it. */
import type { Criterion, Scores, Task } from '#lib/scoring/task.ts';
import { mayPassOn, runsClass, type StoredAppeal } from '../access';
import { nameOf } from '../accounts/names';
import type { Person } from '../accounts/school';
import type { User } from '../db/schema/accounts';
import type { Appeal } from '../db/schema/appeals';
import { viewResult, type ResultView } from '../work/result';
import { isNameHidden } from '../marking/names';
import { blindTo } from './blindness';
import { basisOf } from './deciding';
import { questionRecordsOn, appealRecordOf } from './following';
import type { AppealRecord, QuestionRecord } from './following';
import { decisionDue } from './periods';
import { authorsOf, standInsFor } from './reviewers';
import { appealsOn } from './rights';

/** What is kept from a reviewer until they have marked blind. The student's words may give the mark. */
export interface Disclosure {
  record: AppealRecord;
  first: ResultView;
  authors: string[];
  blindScores: Scores | null;
  earlier: AppealRecord[];
  questions: QuestionRecord[];
}

export interface Review extends Pick<Appeal, 'id' | 'level' | 'status' | 'canLower' | 'isOwnMark'> {
  stage: 'blind' | 'deciding' | 'looking-on';
  task: Pick<Task, 'title' | 'prompt' | 'source' | 'guide' | 'modelAnswers' | 'keyPoints'>;
  className: string;
  student: string | null;
  /** For those who may open the response at the desk. */
  responseId?: number;
  text: string;
  isOnPaper: boolean;
  criteria: Criterion[];
  dueAt: Date;
  isOverdue: boolean;
  standIns: Person[];
  disclosure?: Disclosure;
}

export function reviewOf(appeal: StoredAppeal, user: User): Review {
  const { id, level, status, canLower, isOwnMark, blindScores, response } = appeal;
  const { assignment, studentId } = response;
  const { title, prompt, source, guide, modelAnswers, keyPoints } = assignment.task;
  const { result, criteria } = basisOf(appeal);
  const isOpen = status === 'open';
  const isDeciding = isOpen && appeal.reviewerId === user.id;
  const stage = !isDeciding ? 'looking-on' : blindScores ? 'deciding' : 'blind';
  const isOnPaper = response.origin === 'paper';
  // While the appeal is open, its mark is as good as unreleased.
  const showsName = !isNameHidden(assignment, response, !isOpen);

  const disclose = (): Disclosure => {
    return {
      record: appealRecordOf(appeal),
      first: viewResult(response, result),
      authors: authorsOf(result, appeal.criteria).map((author) => nameOf(author)!),
      blindScores: isDeciding || !isOpen ? blindScores : null,
      earlier: appealsOn(response.id)
        .filter((other) => other.id < id && other.status !== 'withdrawn')
        .map(appealRecordOf),
      questions: questionRecordsOn(response.id)
    };
  };
  return {
    ...{ id, level, status, canLower, isOwnMark, stage, criteria, isOnPaper },
    ...decisionDue(appeal),
    task: { title, prompt, source, guide, modelAnswers, keyPoints },
    className: assignment.class.name,
    student: showsName ? nameOf(studentId) : null,
    responseId: !isDeciding && runsClass(user, assignment.class) ? response.id : undefined,
    text: response.text,
    standIns: isOpen && mayPassOn(appeal, user) ? standInsFor(assignment, appeal) : [],
    // A head who is to review it next must not read the mark in its first appeal.
    disclosure: blindTo(user).includes(response.id) ? undefined : disclose()
  };
}
