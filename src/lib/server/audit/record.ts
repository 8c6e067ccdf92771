import { insertAll } from '../db/bulk';
import { auditEntries } from '../db/schema/records';
import type { TaskRow } from '../db/schema/tasks';

export interface Act {
  /** Null when Markroom acted by itself. */
  by: { id: number } | null;
  action: `${string}.${string}`;
  /** Follows the actor's name, as in "fired Additive 1". It must name no student. */
  summary: string;
  task?: Pick<TaskRow, 'id' | 'departmentId'>;
  departmentId?: number | null;
  responseId?: number;
  userId?: number;
}

/** Call it inside the transaction that does the deed. */
export function audit(acts: Act | Act[]): void {
  const entries = [acts].flat().map(({ by, task, ...entry }) => ({
    actorId: by?.id,
    taskId: task?.id,
    departmentId: task?.departmentId,
    ...entry
  }));
  insertAll(auditEntries, entries);
}
