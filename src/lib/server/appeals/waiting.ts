/** Appeals and questions, listed for teachers and heads. */
import { onPage, pageOf, type Paging } from '#lib/paging.ts';
import { and, desc, eq, isNotNull, isNull, ne, notInArray, or, type SQL } from 'drizzle-orm';
import { ownClasses, runnableClasses } from '../access';
import { db } from '../db';
import { classes, users, type User } from '../db/schema/accounts';
import { appeals, type Appeal } from '../db/schema/appeals';
import { responses } from '../db/schema/responses';
import { assignments, tasks } from '../db/schema/tasks';
import { questions, type Question } from '../db/schema/work';
import { blindTo } from './blindness';
import { decisionDue } from './periods';

const subject = { title: tasks.title, className: classes.name, assignmentId: assignments.id };
type Subject = { title: string; className: string; assignmentId: number };

export interface ListedAppeal extends Subject, Pick<Appeal, 'id' | 'level' | 'status' | 'filedAt'> {
  reviewer: string;
  isMine: boolean;
  dueAt: Date;
  isOverdue: boolean;
}

export interface ListedQuestion extends Subject, Omit<Question, 'answeredBy'> {
  student: string;
}

function findAppeals(
  user: User,
  condition: SQL | undefined,
  order: SQL | typeof appeals.id
): ListedAppeal[] {
  const { id, level, status, filedAt, reviewerId } = appeals;
  return db
    .select({ ...subject, id, level, status, filedAt, reviewerId, reviewer: users.name })
    .from(appeals)
    .innerJoin(users, eq(users.id, appeals.reviewerId))
    .innerJoin(responses, eq(responses.id, appeals.responseId))
    .innerJoin(assignments, eq(assignments.id, responses.assignmentId))
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .innerJoin(tasks, eq(tasks.id, assignments.taskId))
    .where(and(condition, or(eq(appeals.reviewerId, user.id), runnableClasses(user))))
    .orderBy(order)
    .all()
    .map(({ reviewerId, ...appeal }) => {
      return { ...appeal, ...decisionDue(appeal), isMine: reviewerId === user.id };
    });
}

function findQuestions(
  user: User,
  condition: SQL | undefined,
  order: SQL | typeof questions.id
): ListedQuestion[] {
  const { id, responseId, text, askedAt, answer, answeredAt } = questions;
  return db
    .select({ ...subject, id, responseId, text, askedAt, answer, answeredAt, student: users.name })
    .from(questions)
    .innerJoin(responses, eq(responses.id, questions.responseId))
    .innerJoin(users, eq(users.id, responses.studentId))
    .innerJoin(assignments, eq(assignments.id, responses.assignmentId))
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .innerJoin(tasks, eq(tasks.id, assignments.taskId))
    .where(and(condition, notInArray(responseId, blindTo(user))))
    .orderBy(order)
    .all();
}

/**
 * What waits on this person, oldest and so most overdue first. A head is also told of colleagues'
 * overdue appeals.
 */
export function waitingFor(user: User): { appeals: ListedAppeal[]; questions: ListedQuestion[] } {
  const open = findAppeals(user, eq(appeals.status, 'open'), appeals.id);
  return {
    appeals: open.filter(({ isMine, isOverdue }) => isMine || (isOverdue && user.role === 'head')),
    questions: findQuestions(
      user,
      and(isNull(questions.answeredAt), ownClasses(user)),
      questions.id
    )
  };
}

export interface Listing<Item> {
  open: Item[];
  /** One page of them, newest first. */
  closed: Item[];
  paging: Paging;
}

function listing<Item>(open: Item[], closed: Item[], url: URL): Listing<Item> {
  const paging = pageOf(url, closed.length, 20);
  return { open, paging, closed: onPage(closed, paging) };
}

export function listAppeals(user: User, url: URL): Listing<ListedAppeal> {
  return listing(
    findAppeals(user, eq(appeals.status, 'open'), appeals.id),
    findAppeals(user, ne(appeals.status, 'open'), desc(appeals.closedAt)),
    url
  );
}

export function listQuestions(user: User, url: URL): Listing<ListedQuestion> {
  const { id, answeredAt } = questions;
  return listing(
    findQuestions(user, and(isNull(answeredAt), runnableClasses(user)), id),
    findQuestions(user, and(isNotNull(answeredAt), runnableClasses(user)), desc(answeredAt)),
    url
  );
}
