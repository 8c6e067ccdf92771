import { findColumn, requireColumn } from './named-columns';
import type { Table } from './table';

type Read = (heading: string) => string;

function findTable(tables: Table[], name: string): Table | undefined {
  return tables.find(({ file }) => file.toLowerCase().split('/').at(-1) === name);
}

/** The rows that are still in force, each as a way to read its cells by heading. */
function liveRows(table: Table | undefined): { number: number; read: Read }[] {
  if (!table) return [];
  const columns = new Map(table.headings.map((heading, at) => [heading.toLowerCase(), at]));
  return table.rows
    .map(({ number, cells }) => ({
      number,
      read: (heading: string) => cells[columns.get(heading.toLowerCase()) ?? -1] ?? ''
    }))
    .filter(({ read }) => read('status').toLowerCase() !== 'tobedeleted');
}

/** A student who has left a class is not in it. A class that has ended keeps those who stayed to its end. */
function currentEnrolments(tables: Table[], today: string): Read[] {
  const enrolments = liveRows(findTable(tables, 'enrollments.csv'))
    .map(({ read }) => read)
    .filter((read) => read('role').toLowerCase() === 'student');
  // The standard's end date is the first day outside the class.
  const endOf = (read: Read): string => /^\d{4}-\d\d-\d\d/.exec(read('endDate'))?.[0] ?? '9999';
  const lastEnds = new Map<string, string>();
  for (const read of enrolments) {
    const [id, end] = [read('classSourcedId'), endOf(read)];
    if (end > (lastEnds.get(id) ?? '')) lastEnds.set(id, end);
  }
  return enrolments.filter(
    (read) => endOf(read) > today || endOf(read) === lastEnds.get(read('classSourcedId'))
  );
}

/**
 * The students of a OneRoster export as one plain table, with a row for each class they are in.
 * Passwords and everything else are left behind. Undefined if the tables are not OneRoster's.
 */
export function flattenOneRoster(
  tables: Table[],
  today = new Date().toISOString().slice(0, 10)
): Table | undefined {
  const users = findTable(tables, 'users.csv');
  if (!users || findColumn(users, 'sourcedId') === undefined) return undefined;
  requireColumn(users, 'givenName');
  // Version 1.2 moved each user's role to a file of its own.
  const roles = findTable(tables, 'roles.csv');
  requireColumn(roles ?? users, 'role');
  const students = new Set(
    liveRows(roles ?? users)
      .filter(({ read }) => read('role').toLowerCase() === 'student')
      .map(({ read }) => read(roles ? 'userSourcedId' : 'sourcedId'))
  );

  const classes = liveRows(findTable(tables, 'classes.csv'));
  const titles = classes.map(({ read }) => read('title'));
  const names = new Map(
    classes.map(({ read }, at) => {
      const isShared = titles.indexOf(titles[at]) !== titles.lastIndexOf(titles[at]);
      const code = read('classCode') || read('sourcedId');
      return [read('sourcedId'), isShared ? `${titles[at]} (${code})` : titles[at]];
    })
  );
  const enrolments = new Map<string, Set<string>>();
  for (const read of currentEnrolments(tables, today)) {
    const name = names.get(read('classSourcedId'));
    if (name === undefined) continue;
    enrolments.getOrInsert(read('userSourcedId'), new Set()).add(name);
  }

  // A user who is not `enabledUser` is still on the roll: only their access is curtailed.
  const rows = liveRows(users)
    .filter(({ read }) => students.has(read('sourcedId')))
    .flatMap(({ number, read }) => {
      const person = ['givenName', 'familyName', 'email', 'username'].map(read);
      const studentNumber = read('identifier') || read('sourcedId');
      return [...(enrolments.get(read('sourcedId')) ?? [''])].map((className) => ({
        number,
        cells: [...person, studentNumber, className]
      }));
    });
  const headings = ['First name', 'Last name', 'Email', 'Username', 'Student number', 'Class'];
  return { file: users.file, headings, headingRow: users.headingRow, rows };
}
