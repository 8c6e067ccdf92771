import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { guessRoles } from '../reading/columns';
import { findSeparator, parseCsv, separatorLine } from '../reading/csv';
import { writerOfRow } from '../reading/entries';
import { FileError, typeOf, type NamedFile } from '../reading/file';
import { plainHeading } from '../reading/headings';
import { parseNumber } from '../reading/marks';
import {
  canvasPointsRow,
  moodleMaximumColumn,
  platformOf,
  studentRows
} from '../reading/platforms';
import { tableOf, type Table } from '../reading/table';
import { decodeText, encodingOf } from '../reading/text';
import type { Writer } from '../reading/writers';

/** A year group's gradebook is a small part of this, and it is read in a moment. */
const largestGradebook = 10 * 1024 * 1024;

/** A column that marks can go into. */
export interface GradeColumn {
  at: number;
  heading: string;
  outOf?: number;
}

/** A teacher's own Canvas gradebook or Moodle grading worksheet, with what is needed to give it back. */
export interface Gradebook {
  platform: 'canvas' | 'moodle';
  columns: GradeColumn[];
  students: { row: number; writer: Writer; cells: string[] }[];
  /** Every cell exactly as it was read. */
  sheet: string[][];
  headingRow: number;
  pointsRow?: number;
  layout: { encoding: string; start: string; separator: string; newline: string; decimal: string };
}

/** Canvas silently drops an uploaded column with a name like "Final Score". */
export function safeHeading(heading: string): string {
  return heading.replace(/(current|final|override)\s+(score|grade|points)/gi, '$1 mark');
}

function gradeColumns(table: Table, platform: Gradebook['platform']): GradeColumn[] {
  const { file, headings, rows } = table;
  if (platform === 'canvas') {
    const points = canvasPointsRow(table)?.cells ?? [];
    return headings
      .map((heading, at) => ({ at, heading, outOf: parseNumber(points[at] ?? '') }))
      .filter(({ heading }) => /\(\d+\)$/.test(heading));
  }
  const maximum = moodleMaximumColumn(table);
  const outOf = maximum === undefined ? undefined : parseNumber(rows[0].cells[maximum]);
  if (maximum === undefined || !outOf) {
    throw new FileError(file, 'it has no maximum grade. Set the assignment to points in Moodle.');
  }
  const named = headings.map(plainHeading).indexOf('grade');
  const at = named >= 0 ? named : maximum - 1;
  return [{ at, heading: headings[at], outOf }];
}

export function readGradebook(file: NamedFile): Gradebook {
  const wrongFile = new FileError(
    file.name,
    'this is not a Canvas gradebook or a Moodle grading worksheet. Use the CSV file just as you downloaded it.'
  );
  if (file.bytes.length > largestGradebook || typeOf(file) !== 'text') throw wrongFile;
  const text = decodeText(file.bytes);
  const separator = findSeparator(text, []);
  const sheet = parseCsv(file.name, text, separator);
  const table = tableOf(file.name, sheet, []);
  const platform = platformOf(table);
  if (platform !== 'canvas' && platform !== 'moodle') throw wrongFile;

  const roles = guessRoles(table);
  const hasCommas = table.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d\d$/.test(cell)));
  const hasMark = /^(efbbbf|fffe|feff)/.test(file.bytes.toString('hex', 0, 3));
  return {
    platform,
    columns: gradeColumns(table, platform),
    students: studentRows(table).map((row) => ({
      row: row.number,
      writer: writerOfRow(row, roles),
      cells: row.cells
    })),
    sheet,
    headingRow: table.headingRow,
    pointsRow: platform === 'canvas' ? canvasPointsRow(table)?.number : undefined,
    layout: {
      encoding: encodingOf(file.bytes),
      start: (hasMark ? '\ufeff' : '') + (separatorLine.exec(text)?.[0] ?? ''),
      separator,
      newline: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
      decimal: hasCommas ? ',' : '.'
    }
  };
}

/** An existing column, or a new one for Canvas to make an assignment from. */
export type Destination = { at: number } | { heading: string; outOf: number };

/** The file again, with a grade in each of the given rows and every other cell as it was. */
export function fillGradebook(
  { sheet, layout, headingRow, pointsRow }: Gradebook,
  destination: Destination,
  grades: Map<number, number | 'EX'>
): Buffer {
  const format = (grade: number | 'EX'): string =>
    grade === 'EX' ? grade : grade.toFixed(2).replace('.', layout.decimal);
  const rows = sheet.map((cells) => [...cells]);
  const at = 'at' in destination ? destination.at : sheet[headingRow - 1].length;
  if (!('at' in destination)) {
    for (const cells of rows.slice(headingRow)) if (cells.length > 1) cells[at] = '';
    // A heading cannot be escaped, as Canvas would keep the apostrophe in the assignment's name.
    rows[headingRow - 1][at] = safeHeading(destination.heading).replace(/^[\s=+\-@]+/, '');
    if (pointsRow) rows[pointsRow - 1][at] = format(destination.outOf);
  }
  for (const [row, grade] of grades) rows[row - 1][at] = format(grade);

  const text = Papa.unparse(rows, { delimiter: layout.separator, newline: layout.newline });
  return Buffer.from(iconv.encode(layout.start + text, layout.encoding));
}
