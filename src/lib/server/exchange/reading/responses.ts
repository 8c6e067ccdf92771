import type { Criterion } from '../../../scoring/task';
import { FileError, quote, type NamedFile } from './file';
import { chooseMarkColumns, mayBeHalves, readMarks, type RowMarks } from './marks';
import { readTable, requireRows, type Table } from './table';
import { checkResponseLength } from './text';

export interface ResponseRow extends RowMarks {
  id: string;
  text: string;
}

/** The column with a given heading, in any case. Two such columns are an error. */
export function findColumn(table: Table, heading: string): number | undefined {
  const fold = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, '_');
  const found = table.headings.flatMap((name, at) => (fold(name) === fold(heading) ? [at] : []));
  if (found.length < 2) return found[0];
  const reason = `${found.length} columns are headed ${quote(heading)}. Rename all but one.`;
  throw new FileError(table.file, reason, table.headingRow);
}

function missingColumn({ file, headings, headingRow }: Table, heading: string): FileError {
  const present = headings.filter(Boolean).slice(0, 15).map(quote).join(', ');
  const reason = `there is no column ${quote(heading)}. The headings are ${present}.`;
  return new FileError(file, reason, headingRow);
}

export function requireColumn(table: Table, heading: string): number {
  const column = findColumn(table, heading);
  if (column === undefined) throw missingColumn(table, heading);
  return column;
}

export function checkUniqueIds({ file, rows }: Table, column: number): void {
  const seen = new Map<string, number>();
  for (const { cells, number } of rows) {
    const id = cells[column];
    if (seen.has(id)) {
      const reason = `duplicate id ${quote(id)}, which is also in row ${seen.get(id)}.`;
      throw new FileError(file, reason, number);
    }
    if (id) seen.set(id, number);
  }
}

/** A table with the fixed headings `id` and `text`, and the key of each criterion given. */
export async function readResponses(
  file: NamedFile,
  criteria: Criterion[] = []
): Promise<ResponseRow[]> {
  const table = await readTable(file, ['id', 'text', ...criteria.map(({ key }) => key)]);
  const idColumn = requireColumn(table, 'id');
  const textColumn = requireColumn(table, 'text');
  const markColumns = criteria.map((criterion) => {
    const find = (suffix: string): number | undefined => findColumn(table, criterion.key + suffix);
    const columns = chooseMarkColumns(table, criterion, find);
    if (columns.first === undefined) throw missingColumn(table, criterion.key);
    if (find('') !== undefined || !mayBeHalves(table, columns)) return columns;
    const reason = `there is no column ${quote(criterion.key)}, and neither rater gives more than half of ${criterion.max}, so the mark may be their sum. Add that column with the mark that counts.`;
    throw new FileError(table.file, reason, table.headingRow);
  });
  requireRows(table);
  checkUniqueIds(table, idColumn);

  return table.rows.map((row) => {
    const [id, text] = [row.cells[idColumn], row.cells[textColumn]];
    if (!id) throw new FileError(table.file, 'the id is empty.', row.number);
    checkResponseLength(text, table.file, row.number);
    return { id, text, ...readMarks(table, row, markColumns) };
  });
}
