import { InputError } from '#lib/input-error.ts';
import { onPage, pageOf, type Paging } from '#lib/paging.ts';
import { counted, listed } from '#lib/wording.ts';
import type { Role } from '../reading/columns';
import type { Entry } from '../reading/entries';
import { countHeadings } from '../reading/headings';
import { platformOf, studentRows } from '../reading/platforms';
import type { Table } from '../reading/table';
import type { Upload } from '../reading/upload';
import type { RoleOption } from './choices';
import type { Owner } from './placing';

export interface PreviewRow {
  key: number;
  /** Who the file says it is, and where. */
  who: string;
  where: string;
  content: string;
  owner: Owner;
  canBeNew: boolean;
  outcome: string;
  note?: string;
  needsLook: boolean;
}

/** What an import would do, in a teacher's words. */
export interface Forecast {
  changes: string[];
  remarks: string[];
  /** Signs that the files are being misread. */
  cautions?: string[];
  rows: PreviewRow[];
}

export interface Preview extends Forecast {
  /** Why the files cannot be imported as they are read now. */
  fault?: string;
  found: string;
  tables: {
    file: string;
    columns: { heading: string; samples: string[]; role: Role }[];
    /** Given only where no heading is familiar, so that the first row may be a student's. */
    hasHeadings?: boolean;
  }[];
  roleOptions: RoleOption[];
  unreadable: Upload['unreadable'];
  students: { id: number; name: string }[];
  toLookAt: number;
  paging: Paging;
}

const rowsOnAPage = 20;

export function excerpt(text: string, length: number): string {
  const line = text.slice(0, 2 * length).replace(/\s+/g, ' ');
  return line.length > length ? `${line.slice(0, length).trimEnd()}…` : line;
}

export function whereOf({ file, row }: Entry, { tables, documents }: Upload): string {
  if (row === undefined) return file;
  return tables.length + documents.length > 1 ? `${file}, row ${row}` : `Row ${row}`;
}

/** A sentence for each count that is not zero. */
export function sentences(
  ...lines: [count: number, sentence: (count: number) => string][]
): string[] {
  return lines.filter(([count]) => count > 0).map(([count, sentence]) => sentence(count));
}

const platformNames = {
  canvas: 'a Canvas gradebook',
  moodle: 'a Moodle worksheet',
  'google-forms': 'a form’s answers'
};

function describeTable(table: Table): string {
  const platform = platformOf(table);
  const rows = counted(studentRows(table).length, 'row');
  return `${rows} in ${table.file}${platform ? ` (${platformNames[platform]})` : ''}`;
}

function describeColumns(table: Table, roles: Role[]): Preview['tables'][number] {
  const rows = studentRows(table).slice(0, 50);
  const columns = table.headings.map((heading, at) => ({
    heading: excerpt(heading, 60) || `Column ${at + 1}`,
    samples: /password/i.test(heading)
      ? []
      : rows
          .map(({ cells }) => excerpt(cells[at], 60))
          .filter(Boolean)
          .slice(0, 3),
    role: roles[at]
  }));
  const isDoubtful = countHeadings(table.headings, []) === 0 && !platformOf(table);
  return {
    file: table.file,
    columns,
    hasHeadings: isDoubtful ? table.headings.some(Boolean) : undefined
  };
}

interface PreviewSource extends Pick<Preview, 'roleOptions' | 'students'> {
  upload: Upload;
  roles: Role[][];
  url: URL;
}

/** A fault in the rows is part of the preview, because correcting a column may cure it. */
export function buildPreview(
  { upload, roles, url, roleOptions, students }: PreviewSource,
  foresee: () => Forecast
): Preview {
  let forecast: Forecast & { fault?: string };
  try {
    forecast = foresee();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    forecast = { changes: [], remarks: [], rows: [], fault: error.message };
  }
  const doubtful = forecast.rows.filter(({ needsLook }) => needsLook);
  const rows =
    url.searchParams.get('show') === 'doubtful' && doubtful.length > 0 ? doubtful : forecast.rows;
  const paging = pageOf(url, rows.length, rowsOnAPage);
  const documents = sentences([upload.documents.length, (count) => counted(count, 'document')]);
  return {
    ...forecast,
    rows: onPage(rows, paging),
    paging,
    toLookAt: doubtful.length,
    found: `Read ${listed([...documents, ...upload.tables.map(describeTable)])}.`,
    tables: upload.tables.map((table, at) => describeColumns(table, roles[at])),
    unreadable: upload.unreadable,
    roleOptions,
    students: students.map(({ id, name }) => ({ id, name }))
  };
}
