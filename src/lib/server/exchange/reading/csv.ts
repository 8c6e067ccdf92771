import Papa from 'papaparse';
import { limits } from '../../../limits';
import { FileError, tooManyRows } from './file';
import { findHeadingRow, headingRowReach } from './headings';

/** Hand-typed files put a space after the separator, which would otherwise hide a quote. */
const separators = [', ', '; ', ',', ';', '\t', '|'];

/** Excel's instruction on the first line. It hides the line, so rows are numbered from the next. */
export const separatorLine = /^"?sep=(.)"?[,;\t]*(\r\n?|\n)/i;

/**
 * The separator that yields the most headings, and then the most regular rows. Regularity alone,
 * which is what Papa Parse goes by, is misled by title rows and by the commas in essays.
 */
export function findSeparator(text: string, expected: string[]): string {
  const stated = separatorLine.exec(text)?.[1];
  if (stated) return stated;
  const start = text.slice(0, 256 * 1024);
  const trials = separators.map((delimiter) => {
    const { data: rows, errors } = Papa.parse<string[]>(start, {
      delimiter,
      preview: headingRowReach
    });
    const { at, recognised } = findHeadingRow(rows, expected);
    const width = rows[at]?.length ?? 0;
    const fitting = rows.slice(at).filter((cells) => cells.length === width).length;
    const regular = 2 * fitting - rows.length - errors.length;
    return { delimiter, recognised, width, regular: width > 1 || recognised ? regular : -Infinity };
  });
  trials.sort((a, b) => b.recognised - a.recognised || b.regular - a.regular || b.width - a.width);
  return trials[0].delimiter;
}

/** A spreadsheet may save this many rows of bare separators, and the line end after them. */
const rowsInASheet = 2 ** 20 + 1;

const quoteFaults: Record<string, string> = {
  MissingQuotes: 'a cell opens a quote (") that is never closed.',
  InvalidQuotes:
    'a cell opens a quote (") that is not closed where the cell ends. Inside a quoted cell, write each quote twice ("").'
};

/** Every row, empty ones too, so that a row's place is its number in a spreadsheet. */
export function parseCsv(name: string, text: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(text.replace(separatorLine, ''), {
    delimiter,
    // The fast mode splits the whole text before the first row can be counted.
    fastMode: false,
    step: ({ data, errors }) => {
      rows.push(data);
      if (errors.length > 0) throw new FileError(name, quoteFaults[errors[0].code], rows.length);
      if (data.some(Boolean)) filled += 1;
      const isPastLimit = filled > limits.uploadRows + headingRowReach;
      if (isPastLimit || rows.length > rowsInASheet) throw tooManyRows(name);
    }
  });
  return rows;
}
