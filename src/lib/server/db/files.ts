/** The files in a data folder. */
import Database from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../input-error';

export function databaseFile(folder: string): string {
  return join(folder, 'markroom.db');
}

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Where to keep the database as it was before a migration or a restore. */
export function safetyCopyFile(folder: string, before: 'migration' | 'restore'): string {
  makePrivateFolder(join(folder, 'backups'));
  const stamp = new Date().toISOString().replaceAll(':', '');
  return join(folder, 'backups', `before-${before}-${stamp}.db`);
}

/** Copies one moment of a database, whoever is writing to it. The copy is whole or absent. */
export function copyDatabase(client: Database.Database, file: string): void {
  const draft = join(dirname(file), `.${randomUUID()}.part`);
  try {
    writeFileSync(draft, '', { mode: 0o600 });
    // The copy inherits this. Without it, stale copies of rows would outlast a later erasure.
    client.pragma('secure_delete = ON');
    client.prepare('vacuum into ?').run(draft);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Reads a database file without changing it. */
export function inspect<Value>(file: string, read: (client: Database.Database) => Value): Value {
  const client = new Database(file, { readonly: true, fileMustExist: true });
  try {
    return read(client);
  } finally {
    client.close();
  }
}

/**
 * Keeps other servers and restores out of a folder until the returned function is called. It is
 * SQLite's file lock, which the system lifts however the process ends.
 */
export function lockFolder(folder: string): () => void {
  makePrivateFolder(folder);
  const lock = new Database(join(folder, 'markroom.lock'), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new InputError(`Markroom is already running on ${folder}. Stop it first.`);
  }
  return () => void lock.close();
}
