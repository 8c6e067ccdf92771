import { eq, getTableName } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { isAmong } from '../db/bulk';
import { classes, users, type User } from '../db/schema/accounts';
import { assignments, rubrics, tasks } from '../db/schema/tasks';
import { holdingsOn } from './holdings';

type Rows = Record<string, unknown>[];

/** Every row that is held on a student, by table, with the names that its ids stand for. */
export function exportStudent(by: User, student: User): Record<string, Rows> {
  return transaction(() => {
    const held = holdingsOn(student.id).map(({ table, where, withheld = [] }): [string, Rows] => {
      const rows: Rows = db.select().from(table).where(where).all();
      for (const row of rows) for (const column of withheld) delete row[column];
      return [getTableName(table), rows];
    });
    const all = held.flatMap(([, rows]) => rows);
    const idsIn = (...columns: string[]): number[] =>
      all
        .flatMap((row) => columns.map((column) => row[column]))
        .filter((id) => typeof id === 'number');
    const summary = 'exported all that is held on a student';
    audit({ by, action: 'student.exported', summary, userId: student.id });
    return {
      ...Object.fromEntries(held),
      classes: db
        .select({ id: classes.id, name: classes.name })
        .from(classes)
        .where(isAmong(classes.id, idsIn('classId')))
        .all(),
      assignments: db
        .select({ id: assignments.id, title: tasks.title, prompt: tasks.prompt })
        .from(assignments)
        .innerJoin(tasks, eq(tasks.id, assignments.taskId))
        .where(isAmong(assignments.id, idsIn('assignmentId')))
        .all(),
      rubrics: db
        .select({ id: rubrics.id, criteria: rubrics.criteria })
        .from(rubrics)
        .where(isAmong(rubrics.id, idsIn('rubricId')))
        .all(),
      people: db
        .select({ id: users.id, name: users.name })
        .from(users)
        .where(
          isAmong(users.id, idsIn('personId', 'authorId', 'reviewerId', 'answeredBy', 'actorId'))
        )
        .all()
    };
  });
}
