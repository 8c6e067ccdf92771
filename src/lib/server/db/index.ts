import Database from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../package-path';

/** The school's database, once `openDatabase` has run. */
export let db: BetterSQLite3Database & { $client: Database.Database };

export function databaseFile(folder: string): string {
  return join(folder, 'markroom.db');
}

/** Opens or makes the database in a data folder, and brings it up to date. */
export function openDatabase(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const client = new Database(databaseFile(folder));
  client.pragma('journal_mode = WAL');
  // A mark that was acknowledged must survive a power cut.
  client.pragma('synchronous = FULL');
  db = drizzle({ client, casing: 'snake_case' });
  migrate(db, { migrationsFolder: packagePath('drizzle') });
}

export function closeDatabase(): void {
  db.$client.close();
}

/** Runs synchronous work all or nothing. Calls may nest. */
export function transaction<Value>(work: () => Value): Value {
  return db.$client.transaction(work).immediate();
}
