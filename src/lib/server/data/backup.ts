import type Database from 'better-sqlite3';
import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../input-error';
import { copyDatabase, databaseFile, inspect, lockFolder, safetyCopyFile } from '../db/files';
import { versionOf } from '../db/versions';

export function backupName(): string {
  return `markroom-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}.db`;
}

function checkSound(client: Database.Database): void {
  if (client.pragma('integrity_check(1)', { simple: true }) === 'ok') return;
  throw new InputError(`${client.name} is damaged.`);
}

/** Saves a school to a new file, or into a folder under a dated name. A server may be running. */
export function backUp(folder: string, target: string): string {
  if (!existsSync(databaseFile(folder))) throw new InputError(`There is no school in ${folder}.`);
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(target, backupName()) : target;
  if (existsSync(file)) throw new InputError(`${file} already exists. Choose another name.`);
  inspect(databaseFile(folder), (client) => copyDatabase(client, file));
  return file;
}

/** Moved, not copied, as the reason for a restore may be that it can no longer be read. */
function setAside(folder: string): string | undefined {
  const current = databaseFile(folder);
  const kept = existsSync(current) ? safetyCopyFile(folder, 'restore') : undefined;
  if (kept) renameSync(current, kept);
  if (kept && existsSync(`${current}-wal`)) renameSync(`${current}-wal`, `${kept}-wal`);
  for (const suffix of ['-wal', '-shm']) rmSync(current + suffix, { force: true });
  return kept;
}

/** Replaces a folder's school with a backup. Gives the file in which the one before it is kept. */
export function restore(file: string, folder: string): string | undefined {
  if (!statSync(file).isFile()) throw new InputError(`${file} is not a file.`);
  inspect(file, (client) => {
    if (versionOf(client) === 'empty') throw new InputError(`${file} holds no school.`);
    checkSound(client);
  });
  const unlock = lockFolder(folder);
  try {
    const arriving = join(folder, 'restoring.db');
    inspect(file, (client) => copyDatabase(client, arriving));
    const kept = setAside(folder);
    renameSync(arriving, databaseFile(folder));
    return kept;
  } finally {
    unlock();
  }
}
