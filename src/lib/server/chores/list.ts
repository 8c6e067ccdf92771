/** Work on the database that a page waits for, and that can be large enough to hold up others. */
import { countTrail } from '../audit/trail';
import { exportTrail } from '../audit/trail-export';
import { exportMarks } from '../exchange/exporting/mark-sheet';
import { countEntries, importUpload, previewUpload } from '../exchange/importing/responses';
import { progressOf, releaseMarks } from '../marking/release';
import { withdrawRelease } from '../marking/withdrawal';

interface Chore {
  /** Takes and gives plain data, and keeps nothing in memory between calls. */
  run(...input: never[]): unknown;
  /** About how many rows it will handle, given the same input. */
  rows(...input: never[]): number;
  writes: boolean;
}

const inAssignment = ({ id }: { id: number }): number => progressOf(id).responses;

export const chores = {
  previewUpload: { run: previewUpload, rows: countEntries, writes: false },
  importUpload: { run: importUpload, rows: countEntries, writes: true },
  releaseMarks: { run: releaseMarks, rows: inAssignment, writes: true },
  withdrawRelease: { run: withdrawRelease, rows: inAssignment, writes: true },
  exportMarks: { run: exportMarks, rows: inAssignment, writes: false },
  exportTrail: { run: exportTrail, rows: countTrail, writes: false }
} satisfies Record<string, Chore>;

export type ChoreName = keyof typeof chores;
export type ChoreInput<Name extends ChoreName> = Parameters<(typeof chores)[Name]['run']>;
export type ChoreOutput<Name extends ChoreName> = Awaited<ReturnType<(typeof chores)[Name]['run']>>;

export function choreNamed(name: ChoreName): Chore {
  return chores[name];
}
