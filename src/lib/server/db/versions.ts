import type Database from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { InputError } from '../../input-error';
import { packagePath } from '../../package-path';

export const migrations = { migrationsFolder: packagePath('drizzle') };

/** How a database stands to this version's migrations. One that is ahead of them is refused. */
export function versionOf(client: Database.Database): 'empty' | 'older' | 'current' {
  const tables = client
    .prepare("select name from sqlite_schema where type = 'table'")
    .pluck()
    .all();
  if (tables.every((name) => name === '__drizzle_migrations')) return 'empty';
  if (!tables.includes('__drizzle_migrations') || !tables.includes('schools')) {
    throw new InputError(`${client.name} is not a Markroom database.`);
  }
  const known = readMigrationFiles(migrations).map(({ folderMillis }) => folderMillis);
  const applied = client.prepare('select created_at from __drizzle_migrations').pluck().all();
  if (applied.some((stamp) => !known.includes(Number(stamp)))) {
    throw new InputError(
      `${client.name} was made by a newer or different version of Markroom, and has been left as it is. Open it with that version.`
    );
  }
  return applied.length < known.length ? 'older' : 'current';
}
