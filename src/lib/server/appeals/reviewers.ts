/** Who looks at a mark again. */
import { and, count, eq } from 'drizzle-orm';
import { staffOf, teachersOf, type Person } from '../accounts/school';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { appeals, type Appeal } from '../db/schema/appeals';
import { marks, type Result } from '../db/schema/marking';
import type { StoredAssignment } from '../tasks/task';
import { findResult } from '../work/result';

/** The people whose marks are in question. A marker's mark has none. */
export function authorsOf({ scores }: Pick<Result, 'scores'>, criteria: string[]): number[] {
  const markIds = criteria.flatMap((key) => scores[key]?.markIds ?? []);
  const found = db.select().from(marks).where(isAmong(marks.id, markIds)).all();
  return [...new Set(found.flatMap(({ personId }) => personId ?? []))];
}

function leastBusyFirst(people: Person[]): Person[] {
  const loadOf = ({ id }: Person): number =>
    db
      .select({ open: count() })
      .from(appeals)
      .where(and(eq(appeals.reviewerId, id), eq(appeals.status, 'open')))
      .get()!.open;
  return people
    .map((person) => ({ person, load: loadOf(person) }))
    .sort((one, other) => one.load - other.load)
    .map(({ person }) => person);
}

/** The class's teachers, the department's others, then its heads, who are kept for a second look. */
function inOrderOfChoice({ classId, class: { departmentId } }: StoredAssignment): Person[] {
  const all = [
    ...leastBusyFirst(teachersOf(classId)),
    ...leastBusyFirst(staffOf(departmentId, 'teacher')),
    ...staffOf(departmentId, 'head')
  ];
  return [...new Map(all.map((person) => [person.id, person])).values()];
}

/** Anyone but the mark's author, unless there is no one else. */
export function reviewerFor(
  assignment: StoredAssignment,
  authors: number[]
): Pick<Appeal, 'reviewerId' | 'isOwnMark'> | undefined {
  const people = inOrderOfChoice(assignment);
  const other = people.find(({ id }) => !authors.includes(id));
  const chosen = other ?? people.at(0);
  return chosen && { reviewerId: chosen.id, isOwnMark: !other };
}

/** A head who neither gave the mark nor decided its first appeal. */
export function headFor(assignment: StoredAssignment, first: Appeal): Person | undefined {
  const involved = [first.reviewerId, ...authorsOf(findResult(first.resultId), first.criteria)];
  const heads = staffOf(assignment.class.departmentId, 'head');
  return leastBusyFirst(heads).find(({ id }) => !involved.includes(id));
}

/** Those to whom an open appeal can be passed, as when its reviewer is away. */
export function standInsFor(assignment: StoredAssignment, appeal: Appeal): Person[] {
  const earlier = db.select().from(appeals).where(eq(appeals.responseId, appeal.responseId)).all();
  const involved = earlier
    .filter(({ status }) => status !== 'withdrawn')
    .flatMap((one) => [one.reviewerId, ...authorsOf(findResult(one.resultId), one.criteria)]);
  const people =
    appeal.level === 'head'
      ? staffOf(assignment.class.departmentId, 'head')
      : inOrderOfChoice(assignment);
  return people.filter(({ id }) => !involved.includes(id));
}
