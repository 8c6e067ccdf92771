import readExcelFile from 'read-excel-file/node';
import { limits } from '../../../limits';
import { FileError, quote, tooManyRows, type NamedFile } from './file';
import { findHeadingRow, headingRowReach } from './headings';

/** Counted in the raw XML, as parsing a sheet that is far too long would take many seconds. */
function hasTooManyRows({ bytes }: NamedFile): boolean {
  let rows = 0;
  for (let at = bytes.indexOf('</c>'); at >= 0; at = bytes.indexOf('</c>', at)) {
    at = bytes.indexOf('</row>', at);
    if (at < 0) break;
    if (++rows > limits.uploadRows + headingRowReach) return true;
  }
  return false;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  // Excel shows 15 digits, and so hides the dust of binary fractions.
  if (typeof cell === 'number' && !Number.isInteger(cell)) return String(+cell.toPrecision(15));
  return String(cell ?? '');
}

/** read-excel-file empties a cell that holds an error, which would pass for a missing mark. */
function sheetRows(data: unknown[][], worksheet?: NamedFile): string[][] {
  const rows = data.map((row) => row.map(cellText));
  if (!worksheet?.bytes.includes(' t="e"')) return rows;
  const errors = /<c r="([A-Z]+)(\d+)"[^>]* t="e"[^>]*>(?:<f[^>]*>(?:[^<]*<\/f>)?)?<v>([^<]*)/g;
  for (const [, letters, number, error] of worksheet.bytes.toString().matchAll(errors)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
    const cells = rows[Number(number) - 1];
    if (cells?.[column] === '') cells[column] = error;
  }
  return rows;
}

/** The rows of the one sheet that holds a table. `parts` are the workbook's unpacked files. */
export async function parseWorkbook(
  file: NamedFile,
  parts: NamedFile[],
  expected: string[]
): Promise<string[][]> {
  const worksheets = parts
    .filter(({ name }) => /^xl\/worksheets\/[^/]+\.xml$/.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  if (worksheets.some(hasTooManyRows)) throw tooManyRows(file.name);
  const workbook = await readExcelFile(file.bytes).catch(() => {
    throw new FileError(file.name, 'the workbook is damaged. Open it and save it again.');
  });
  const sheets = workbook
    .map(({ sheet, data }, at) => ({ name: sheet, rows: sheetRows(data, worksheets[at]) }))
    .filter(({ rows }) => rows.length > 0);
  const headed = sheets.filter(({ rows }) => findHeadingRow(rows, expected).recognised >= 2);
  const likely = headed.length > 0 ? headed : sheets;
  if (likely.length > 1) {
    const names = likely.map(({ name }) => quote(name)).join(', ');
    const reason = `more than one sheet could be meant (${names}). Save the one you want as a file of its own.`;
    throw new FileError(file.name, reason);
  }
  return likely[0]?.rows ?? [];
}
