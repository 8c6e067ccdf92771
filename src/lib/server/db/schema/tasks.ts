import type { Guidance } from '../../../scoring/indices/types';
import type { Criterion, Task } from '../../../scoring/task';
import {
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  unique
} from 'drizzle-orm/sqlite-core';
import { flag, id, json, list, now, prose, reference, time } from '../columns';
import { classes, departments, users } from './accounts';

export const tasks = sqliteTable(
  'tasks',
  {
    id: id(),
    departmentId: reference(() => departments.id).notNull(),
    ownerId: reference(() => users.id).notNull(),
    /** Whether the department's other teachers can see, set and copy it. */
    isShared: flag(true),
    title: text().notNull(),
    kind: text({ enum: ['essay', 'short-answer'] }).notNull(),
    prompt: text().notNull(),
    source: prose(),
    guide: prose(),
    modelAnswers: list<string>(),
    keyPoints: list<string>(),
    readings: list<Task['readings'][number]>(),
    guidance: json<Guidance>().notNull().default({}),
    createdAt: now()
  },
  (table) => [index('tasks_department').on(table.departmentId)]
);

export interface GradeBoundary {
  grade: string;
  /** The lowest total that earns the grade. */
  from: number;
}

/** Never edited. A task's rubric is its row with the highest version. */
export const rubrics = sqliteTable(
  'rubrics',
  {
    id: id(),
    taskId: reference(() => tasks.id).notNull(),
    version: integer().notNull(),
    /** Rises only when criteria or their levels change. Marks compare within one scale. */
    scale: integer().notNull(),
    criteria: list<Criterion>(),
    boundaries: list<GradeBoundary>(),
    createdBy: reference(() => users.id).notNull(),
    createdAt: now()
  },
  (table) => [unique().on(table.taskId, table.version)]
);

export const assignments = sqliteTable(
  'assignments',
  {
    id: id(),
    taskId: reference(() => tasks.id).notNull(),
    classId: reference(() => classes.id).notNull(),
    /** The earlier rubric that this class is still marked by. Empty follows the task's current one. */
    keptRubricId: reference(() => rubrics.id),
    dueAt: time(),
    acceptsLateWork: flag(true),
    advice: text({ enum: ['off', 'advice', 'forecast'] })
      .notNull()
      .default('advice'),
    appealDays: integer().notNull().default(7),
    appealsCanLower: flag(),
    hidesNames: flag(true),
    /** The share of responses that a second person marks. */
    doubleShare: real().notNull().default(0),
    /** `sum` doubles the scale, so it needs every response marked twice. */
    doubleResolution: text({ enum: ['mean', 'sum', 'third'] })
      .notNull()
      .default('third'),
    spotCheckShare: real().notNull().default(0.1),
    createdBy: reference(() => users.id).notNull(),
    createdAt: now()
  },
  (table) => [
    index('assignments_task').on(table.taskId),
    index('assignments_class').on(table.classId)
  ]
);

/** What differs for one student on one assignment. */
export const arrangements = sqliteTable(
  'arrangements',
  {
    assignmentId: reference(() => assignments.id).notNull(),
    studentId: reference(() => users.id).notNull(),
    extendedTo: time(),
    attendance: text({ enum: ['absent', 'excused'] })
  },
  (table) => [primaryKey({ columns: [table.assignmentId, table.studentId] })]
);

export type TaskRow = typeof tasks.$inferSelect;
export type Rubric = typeof rubrics.$inferSelect;
export type Assignment = typeof assignments.$inferSelect;
export type Arrangement = typeof arrangements.$inferSelect;
