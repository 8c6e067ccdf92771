import type { Criterion } from '#lib/scoring/task.ts';
import { guessRoles, type Role } from '../reading/columns';
import type { Table } from '../reading/table';
import type { Upload } from '../reading/upload';
import type { Owner } from './placing';

export interface RoleOption {
  role: Role;
  label: string;
  group: string;
}

const studentRoles: RoleOption[] = (
  [
    ['name', 'Full name'],
    ['firstName', 'First name'],
    ['lastName', 'Last name'],
    ['email', 'Email address'],
    ['username', 'Username'],
    ['studentNumber', 'Student number'],
    ['canvasId', 'Canvas ID'],
    ['group', 'Student group']
  ] as const
).map(([role, label]) => ({ role, label, group: 'The student' }));

export const rosterRoles: RoleOption[] = [
  ...studentRoles,
  { role: 'className', label: 'Class', group: 'The student' }
];

export function responseRoles(criteria: Criterion[]): RoleOption[] {
  const group = 'The response';
  return [
    { role: 'text', label: 'The writing', group },
    { role: 'id', label: 'Its id', group },
    { role: 'time', label: 'When it was sent', group },
    { role: 'participant', label: 'Moodle participant', group },
    ...criteria.map(({ key, name }): RoleOption => ({
      role: `mark:${key}`,
      label: `Mark: ${name}`,
      group: 'Marks'
    })),
    ...criteria.map(({ key, name }): RoleOption => ({
      role: `second:${key}`,
      label: `Second mark: ${name}`,
      group: 'A second rater’s marks'
    })),
    ...studentRoles
  ];
}

/**
 * A person's corrections travel in the page's address, as `role.TABLE.COLUMN` and `owner.KEY`.
 * So they survive a reload, and what is confirmed is what that page showed.
 */
export function chosenRoles(
  query: URLSearchParams,
  tables: Table[],
  options: RoleOption[],
  criteria?: Criterion[]
): Role[][] {
  const offered = (role: string | null): Role | undefined =>
    role === 'ignore' ? role : options.find((option) => option.role === role)?.role;
  return tables.map((table, at) => {
    const guesses = guessRoles(table, criteria);
    // On a class list, a plain "ID" is the student's.
    const id = criteria || guesses.includes('studentNumber') ? 'id' : 'studentNumber';
    return guesses.map(
      (guess, column) =>
        offered(query.get(`role.${at}.${column}`)) ??
        offered(guess === 'id' ? id : guess) ??
        'ignore'
    );
  });
}

export function chosenOwners(query: URLSearchParams): Record<number, Owner> {
  const owners = [...query].flatMap(([name, value]) => {
    const key = /^owner\.(\d+)$/.exec(name)?.[1];
    const owner = ['new', 'unnamed', 'skip'].includes(value) ? value : Number(value);
    return key && owner ? [[key, owner]] : [];
  });
  return Object.fromEntries(owners);
}

/** The upload, with the first row put back among the others in each table said to lack headings. */
export function withChosenHeadings(upload: Upload, query: URLSearchParams): Upload {
  const tables = upload.tables.map((table, at) => {
    if (query.get(`headings.${at}`) !== 'no') return table;
    const first = { number: table.headingRow, cells: table.headings };
    return { ...table, headings: table.headings.map(() => ''), rows: [first, ...table.rows] };
  });
  return { ...upload, tables };
}
