import Papa from 'papaparse';

/** An empty cell is `null`, which no spreadsheet takes for a zero. */
export type Cell = string | number | null;

/** Text that a spreadsheet would run. A plain number, such as an id of -5, is left as it is. */
const formula = /^(?![+-]\d+(\.\d+)?$)(\s*[=+\-@]|[\t\r])/;

/** `forExcel` adds the byte-order mark and line ends without which Excel garbles accents. */
export function writeCsv(rows: Cell[][], { forExcel = false } = {}): string {
  const newline = forExcel ? '\r\n' : '\n';
  const text = Papa.unparse(rows, { escapeFormulae: formula, newline });
  return `${forExcel ? '\ufeff' : ''}${text}${newline}`;
}

/** The first row is the headings. Text is stored as text, so none of it can be a formula. */
export async function writeXlsx([headings, ...rows]: Cell[][]): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const columns = headings.map((heading, at) => {
    const lengths = rows.slice(0, 200).map((row) => String(row[at] ?? '').length);
    return { width: Math.min(Math.max(String(heading).length, ...lengths) + 2, 50) };
  });
  const top = headings.map((value) => ({ value: String(value), fontWeight: 'bold' as const }));
  return writeExcelFile([top, ...rows], { sheet: 'Marks', columns, stickyRowsCount: 1 }).toBuffer();
}
