import Database from 'better-sqlite3';
import { drizzle, type BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { existsSync, writeFileSync } from 'node:fs';
import { InputError } from '../../input-error';
import { copyDatabase, databaseFile, inspect, makePrivateFolder, safetyCopyFile } from './files';
import { untilWritable } from './turns';
import { migrations, versionOf } from './versions';

/** The school's database, once `openDatabase` has run. */
export let db: BetterSQLite3Database & { $client: Database.Database };

/** Opens or makes the database in a data folder, and brings it up to date after a backup. */
export function openDatabase(folder: string, { mayMigrate = true } = {}): void {
  const file = databaseFile(folder);
  const version = existsSync(file) ? inspect(file, versionOf) : 'empty';
  if (version !== 'current' && !mayMigrate) {
    throw new InputError(`${folder} is not ready. Start “markroom serve” on it first.`);
  }
  if (version === 'older') {
    inspect(file, (client) => copyDatabase(client, safetyCopyFile(folder, 'migration')));
  }
  makePrivateFolder(folder);
  // The folder may be one that others can read.
  if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600 });

  const client = new Database(file);
  client.pragma('journal_mode = WAL');
  // A mark that was acknowledged must survive a power cut.
  client.pragma('synchronous = FULL');
  // Erasure relies on every connection that writes having this: see data/scrub.ts.
  client.pragma('secure_delete = ON');
  db = drizzle({ client, casing: 'snake_case' });
  if (version === 'current') return;
  // A migration changes a table by rebuilding it, and cannot set this inside its transaction.
  client.pragma('foreign_keys = OFF');
  migrate(db, migrations);
  client.pragma('foreign_keys = ON');
}

export function closeDatabase(): void {
  db.$client.close();
}

/** Runs synchronous work all or nothing. Calls may nest. */
export function transaction<Value>(work: () => Value): Value {
  return db.$client.transaction(work).immediate();
}

/** For a write that follows a wait, during which a chore may have begun to write. */
export async function transactionInTurn<Value>(work: () => Value): Promise<Value> {
  await untilWritable();
  return transaction(work);
}
