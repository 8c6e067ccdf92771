/** Work on the database that a page waits for, and that can be large enough to hold up others. */
import { eq } from 'drizzle-orm';
import { countTrail } from '../audit/trail';
import { exportTrail } from '../audit/trail-export';
import { db } from '../db';
import { copyDatabase } from '../db/files';
import { tasks } from '../db/schema/tasks';
import { allowAutomarking } from '../department/policy';
import { exportMarks } from '../exchange/exporting/mark-sheet';
import { importResponseUpload, previewResponseUpload } from '../exchange/importing/responses';
import { importRosterUpload, previewRosterUpload } from '../exchange/importing/roster';
import { countEntries } from '../exchange/reading/upload';
import { endAppointment, hireMarker } from '../markers/appointments';
import { changeBudget } from '../markers/budget';
import { progressOf, releaseMarks } from '../marking/release';
import { countStandings } from '../marking/settle';
import { withdrawRelease } from '../marking/withdrawal';
import { editTask } from '../tasks/editing';
import { catchUp } from '../tasks/rubric-change';
import { changeSettings } from '../tasks/settings';

interface Chore {
  /** Takes and gives plain data, and keeps nothing in memory between calls. */
  run(...input: never[]): unknown;
  /** About how many rows it will handle, given the same input. */
  rows(...input: never[]): number;
  writes: boolean;
}

const inAssignment = ({ id }: { id: number }): number => progressOf(id).responses;
const inTask = ({ taskId }: { taskId: number }): number => countStandings(eq(tasks.id, taskId));
const inDepartment = ({ id }: { id: number }): number => countStandings(eq(tasks.departmentId, id));
const countPages = (): number => db.$client.pragma('page_count', { simple: true }) as number;

export const chores = {
  previewResponseUpload: { run: previewResponseUpload, rows: countEntries, writes: false },
  importResponseUpload: { run: importResponseUpload, rows: countEntries, writes: true },
  previewRosterUpload: { run: previewRosterUpload, rows: countEntries, writes: false },
  importRosterUpload: { run: importRosterUpload, rows: countEntries, writes: true },
  releaseMarks: { run: releaseMarks, rows: inAssignment, writes: true },
  withdrawRelease: { run: withdrawRelease, rows: inAssignment, writes: true },
  changeSettings: { run: changeSettings, rows: inAssignment, writes: true },
  catchUp: { run: catchUp, rows: inAssignment, writes: true },
  hireMarker: { run: hireMarker, rows: inTask, writes: true },
  endAppointment: { run: endAppointment, rows: inTask, writes: true },
  changeBudget: { run: changeBudget, rows: inTask, writes: true },
  editTask: {
    run: editTask,
    rows: ({ id }: { id: number }) => inTask({ taskId: id }),
    writes: true
  },
  allowAutomarking: { run: allowAutomarking, rows: inDepartment, writes: true },
  exportMarks: { run: exportMarks, rows: inAssignment, writes: false },
  exportTrail: { run: exportTrail, rows: countTrail, writes: false },
  copySchool: {
    run: (file: string) => copyDatabase(db.$client, file),
    rows: countPages,
    writes: false
  }
} satisfies Record<string, Chore>;

export type ChoreName = keyof typeof chores;
export type ChoreInput<Name extends ChoreName> = Parameters<(typeof chores)[Name]['run']>;
export type ChoreOutput<Name extends ChoreName> = Awaited<ReturnType<(typeof chores)[Name]['run']>>;

export function choreNamed(name: ChoreName): Chore {
  return chores[name];
}
