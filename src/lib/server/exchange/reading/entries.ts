import type { Criterion } from '../../../scoring/task';
import type { Role } from './columns';
import { FileError, quote } from './file';
import { htmlText } from './html';
import { readMarks, type MarkColumns, type RowMarks } from './marks';
import { checkUniqueIds } from './named-columns';
import { isLateOnMoodle, participantOf, platformOf, studentRows } from './platforms';
import type { Row, Table } from './table';
import { checkResponseLength } from './text';
import type { Upload } from './upload';
import { naturalName, writerOfFile, type Writer } from './writers';

/** What one row, or one student's files, say. */
export interface Entry extends RowMarks {
  file: string;
  row?: number;
  /** The file's own name for the response, such as its id. */
  label?: string;
  writer: Writer;
  /** Missing where a table has only marks, or only students. */
  text?: string;
  groups: Record<string, string>;
  className?: string;
  /** When a form was sent, as its file writes it. */
  sentAt?: string;
  /** As its platform judged it. */
  isLate?: boolean;
}

function checkRoles({ file, headings }: Table, roles: Role[]): void {
  roles.forEach((role, at) => {
    const first = roles.indexOf(role);
    if (first === at || role === 'ignore' || role === 'group') return;
    const both = `${quote(headings[first])} and ${quote(headings[at])}`;
    throw new FileError(file, `the columns ${both} are set to the same thing. Change one of them.`);
  });
}

/** Undefined if the cell is empty, or no column has the role. */
const cellsByRole =
  ({ cells }: Row, roles: Role[]) =>
  (role: Role): string | undefined =>
    cells[roles.indexOf(role)] || undefined;

export function writerOfRow(row: Row, roles: Role[]): Writer {
  const cell = cellsByRole(row, roles);
  const parts = [cell('firstName'), cell('lastName')].filter((part) => part !== undefined);
  const whole = naturalName(cell('name') ?? '');
  // Beside "Surname", a column called "Name" may hold the given name alone.
  const name =
    parts.length === 2 ? parts : [whole, ...parts.filter((part) => !whole.includes(part))];
  return {
    name: name.join(' ').replace(/\s+/g, ' ').trim() || undefined,
    email: cell('email')?.toLowerCase(),
    username: cell('username'),
    studentNumber: cell('studentNumber'),
    canvasId: cell('canvasId'),
    participant: cell('participant') && participantOf(row)
  };
}

/** The rows of a table, read by the role given to each column. */
export function tableEntries(table: Table, roles: Role[], criteria: Criterion[] = []): Entry[] {
  checkRoles(table, roles);
  const platform = platformOf(table);
  const columnOf = (role: Role): number | undefined =>
    roles.includes(role) ? roles.indexOf(role) : undefined;
  const markColumns = criteria.map((criterion): MarkColumns => ({
    criterion,
    first: columnOf(`mark:${criterion.key}`),
    second: columnOf(`second:${criterion.key}`)
  }));
  const [idColumn, textColumn] = [columnOf('id'), columnOf('text')];
  if (idColumn !== undefined) checkUniqueIds(table, idColumn);

  return studentRows(table).map((row) => {
    const cell = cellsByRole(row, roles);
    let text = textColumn === undefined ? undefined : row.cells[textColumn];
    // Moodle lists every student, and keeps what they typed as HTML.
    if (platform === 'moodle') text = text ? htmlText(text) : undefined;
    if (text) checkResponseLength(text, table.file, row.number);
    const cells = row.cells.map((value) =>
      platform === 'canvas' && /^(EX|N\/A)$/i.test(value) ? '' : value
    );
    const groups = table.headings.flatMap((heading, at) =>
      roles[at] === 'group' && row.cells[at] ? [[heading, row.cells[at]]] : []
    );
    const writer = writerOfRow(row, roles);
    return {
      file: table.file,
      row: row.number,
      label: writer.participant ? `Participant ${writer.participant}` : cell('id'),
      writer,
      text,
      groups: Object.fromEntries(groups),
      className: cell('className'),
      sentAt: row.cells[roles.indexOf('time')],
      isLate: platform === 'moodle' && isLateOnMoodle(table, row),
      ...readMarks(table, { ...row, cells }, markColumns)
    };
  });
}

/** One entry for each student. Several files from one student are joined in order of name. */
export function documentEntries(documents: Upload['documents']): Entry[] {
  const entries = new Map<string, Entry & { parts: Set<string> }>();
  const sorted = documents.toSorted((a, b) =>
    a.file.localeCompare(b.file, 'en', { numeric: true })
  );
  for (const { file, text } of sorted) {
    const { label, writer, isLate } = writerOfFile(file);
    const entry = entries.get(label);
    if (entry) {
      entry.file += `, ${file.slice(file.lastIndexOf('/') + 1)}`;
      entry.parts.add(text);
    } else {
      const parts = new Set([text]);
      entries.set(label, {
        file,
        label,
        writer,
        isLate,
        parts,
        scores: {},
        secondScores: {},
        groups: {}
      });
    }
  }
  return [...entries.values()].map(({ parts, ...entry }) => {
    const text = [...parts].filter(Boolean).join('\n\n');
    checkResponseLength(text, entry.file);
    return { ...entry, text };
  });
}
