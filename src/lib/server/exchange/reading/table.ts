import { limits } from '../../../limits';
import { archiveTypeOf, archiveTypes, freshAllowance, unpack } from './archive';
import { checkLimitsEarly, findSeparator, isFilled, parseCsv } from './csv';
import {
  checkUploadSize,
  FileError,
  fileTypes,
  largeFileBytes,
  tooManyRows,
  typeOf,
  type NamedFile
} from './file';
import { findHeadingRow } from './headings';
import { decodeText, tidyText } from './text';

export interface Row {
  /** As the person's spreadsheet numbers it. */
  number: number;
  /** One for each heading. */
  cells: string[];
}

export interface Table {
  file: string;
  headings: string[];
  headingRow: number;
  rows: Row[];
}

/** Canvas says under the headings which columns are hidden from students. */
function isPostingRow(cells: string[]): boolean {
  return !cells[0] && cells.every((cell) => /^(|Manual Posting|Muted)$/.test(cell));
}

/** A label and figures, with none of the words that a row about a student would have. */
function isTotalsRow({ cells }: Row): boolean {
  const [label, ...figures] = cells.filter(Boolean);
  const isLabel = /^(grand |class )?(totals?|sum|average|mean):?$/i.test(label);
  return isLabel && figures.length > 0 && figures.every((cell) => /^-?[\d.,]+%?$/.test(cell));
}

function raggedRowReason(cells: number, headings: number): string {
  const cause = cells > headings ? 'a comma or other separator' : 'a line break';
  const found = `${cells} ${cells === 1 ? 'cell' : 'cells'}`;
  return `it has ${found}, but there are ${headings} headings. A cell that holds ${cause} must be in quotes (").`;
}

/** Finds the table among a sheet's rows. `expected` are headings that help to recognise it. */
export function tableOf(file: string, sheet: string[][], expected: string[]): Table {
  if (!sheet.some(isFilled)) {
    throw new FileError(file, 'the file is empty.');
  }
  const { at } = findHeadingRow(sheet, expected);
  const headings = sheet[at].map(tidyText);
  const named = headings.findLastIndex(Boolean) + 1;

  if (sheet.slice(at + 1).filter(isFilled).length > limits.uploadRows) throw tooManyRows(file);

  const rows: Row[] = [];
  for (let number = at + 2; number <= sheet.length; number++) {
    const cells = sheet[number - 1].map(tidyText);
    if (!cells.some(Boolean) || isPostingRow(cells) || cells.join('') === '```') continue;
    if (cells.length < named || cells.slice(headings.length).some(Boolean)) {
      throw new FileError(file, raggedRowReason(cells.length, named), number);
    }
    rows.push({ number, cells: headings.map((_, column) => cells[column] ?? '') });
  }
  while (rows.length > 0 && isTotalsRow(rows[rows.length - 1])) rows.pop();
  return { file, headings, headingRow: at + 1, rows };
}

function notATable(name: string, type: string): FileError {
  return new FileError(name, `this is ${type}, not a table. Save it as CSV or XLSX.`);
}

export function readTextTable(file: NamedFile, expected: string[]): Table {
  const { name, bytes } = file;
  if (bytes.length > largeFileBytes) checkLimitsEarly(file, expected);
  // One file may hold several kinds of line end, and Papa Parse takes only one.
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) throw notATable(name, 'JSON');
  if (/^\s*<(!doctype|html|\?xml|table)/i.test(text)) throw notATable(name, 'a web page or XML');
  return tableOf(name, parseCsv(name, text, findSeparator(text, expected)), expected);
}

export async function readWorkbookTable(
  file: NamedFile,
  parts: NamedFile[],
  expected: string[]
): Promise<Table> {
  const { parseWorkbook } = await import('./workbook');
  return tableOf(file.name, await parseWorkbook(file, parts, expected), expected);
}

/** Reads CSV, TSV or XLSX, whatever the file is called. */
export async function readTable(file: NamedFile, expected: string[] = []): Promise<Table> {
  checkUploadSize(file.name, file.bytes.length);
  const type = typeOf(file);
  if (type === 'text') return readTextTable(file, expected);
  if (type !== 'zip') throw notATable(file.name, fileTypes[type]);

  const parts = await unpack(file, freshAllowance());
  const archiveType = archiveTypeOf(parts);
  if (archiveType !== 'xlsx') throw notATable(file.name, archiveTypes[archiveType]);
  return readWorkbookTable(file, parts, expected);
}

export function requireRows({ file, rows }: Table): void {
  if (rows.length === 0) throw new FileError(file, 'there are no rows under the headings.');
}
