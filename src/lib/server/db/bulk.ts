import { sql, type Column, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { db } from '.';

/** Like `inArray`, but with one parameter, so that the list may be of any length. */
export function isAmong(column: Column, values: readonly (number | string)[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size)
  );
}

/** Keeps each statement under SQLite's limit on parameters. */
export const rowsPerStatement = 500;

export function insertAll<Table extends SQLiteTable>(
  table: Table,
  rows: Table['$inferInsert'][]
): void {
  for (const batch of inBatches(rows, rowsPerStatement)) db.insert(table).values(batch).run();
}

/** Inserts rows and gives back their new ids, in order. */
export function insertAllForIds<Table extends SQLiteTable & { id: Column }>(
  table: Table,
  rows: Table['$inferInsert'][]
): number[] {
  return inBatches(rows, rowsPerStatement).flatMap((batch) => {
    // One statement's rows get consecutive ids, whereas RETURNING promises no order.
    const last = Number(db.insert(table).values(batch).run().lastInsertRowid);
    return batch.map((_, at) => last - batch.length + 1 + at);
  });
}

/** Groups rows for look-up. A key that no row has gives an empty list. */
export function lookUpBy<Row, Key>(rows: Row[], keyOf: (row: Row) => Key): (key: Key) => Row[] {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return (key) => groups.get(key) ?? [];
}
