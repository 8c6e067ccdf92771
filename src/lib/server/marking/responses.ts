import { InputError } from '#lib/input-error.ts';
import { limits } from '#lib/limits.ts';
import { hashText } from '#lib/scoring/random.ts';
import { countWords, formatCount } from '#lib/wording.ts';
import { and, eq } from 'drizzle-orm';
import { hash } from 'node:crypto';
import { db, transaction } from '../db';
import { insertAll, isAmong } from '../db/bulk';
import { responses, type ResponseRow } from '../db/schema/responses';
import { enqueue } from '../jobs/queue';
import type { StoredAssignment } from '../tasks/task';
import { settle } from './settle';

export interface NewResponse
  extends
    Pick<ResponseRow, 'text' | 'origin'>,
    Partial<Pick<ResponseRow, 'studentId' | 'label' | 'isLate' | 'submittedAt'>> {
  /** For work with no student: the response that this is a new version of. */
  replaces?: number;
}

export function hashOf(text: string): string {
  return hash('sha256', text, 'base64url');
}

export function checkLength(text: string): void {
  if (text.length <= limits.responseCharacters && countWords(text) <= limits.responseWords) return;
  const [words, characters] = [limits.responseWords, limits.responseCharacters].map(formatCount);
  throw new InputError(`A response may have at most ${words} words and ${characters} characters.`);
}

/**
 * Stores responses, at most one for each student, and queues their screening and marking. A student's
 * earlier response becomes an old version and keeps its marks. Gives the new ids, in order.
 */
export function addResponses(assignment: StoredAssignment, added: NewResponse[]): number[] {
  for (const { text } of added) checkLength(text);
  return transaction(() => {
    const current = db
      .select({ id: responses.id, studentId: responses.studentId, version: responses.version })
      .from(responses)
      .where(and(eq(responses.assignmentId, assignment.id), eq(responses.isCurrent, true)))
      .all();
    const byStudent = new Map(current.map((row) => [row.studentId, row]));
    const byId = new Map(current.map((row) => [row.id, row]));
    const earlier = added.map(({ studentId, replaces }) =>
      studentId ? byStudent.get(studentId) : byId.get(replaces ?? 0)
    );
    const replaced = earlier.flatMap((row) => row?.id ?? []);
    db.update(responses).set({ isCurrent: false }).where(isAmong(responses.id, replaced)).run();

    const rows = added.map(({ replaces, ...response }, at) => {
      const textHash = hashOf(response.text);
      const writer = response.studentId ?? response.label ?? replaces;
      const shuffle = hashText(`${writer} ${textHash}`, assignment.id);
      return {
        ...response,
        assignmentId: assignment.id,
        version: (earlier[at]?.version ?? 0) + 1,
        shuffle,
        turn: shuffle,
        words: countWords(response.text),
        isScreened: response.origin === 'paper',
        textHash
      };
    });
    const ids = insertAll(responses, rows);
    settle(assignment, [...replaced, ...ids]);
    enqueue('screen', assignment.taskId, { assignmentId: assignment.id });
    enqueue('mark', assignment.taskId, {});
    return ids;
  });
}
