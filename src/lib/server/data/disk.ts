import { statfsSync } from 'node:fs';
import { InputError } from '../../input-error';
import { limits } from '../../limits';
import { db } from '../db';

const fullDisk = 'the disk is full';
const damage = 'the file is damaged, or is not a Markroom database';

const causes: Record<string, string> = {
  SQLITE_FULL: fullDisk,
  SQLITE_IOERR_SHMSIZE: fullDisk,
  ENOSPC: fullDisk,
  EDQUOT: fullDisk,
  SQLITE_IOERR_WRITE: 'the disk is full or failing',
  SQLITE_CORRUPT: damage,
  SQLITE_NOTADB: damage,
  SQLITE_READONLY: 'the database is read-only',
  SQLITE_CANTOPEN: 'the database cannot be opened',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way of the folder'
};

/** Why storage failed, in words that follow "as". Undefined for any other kind of error. */
export function storageFault(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return causes[(error as NodeJS.ErrnoException).code ?? ''] ?? storageFault(error.cause);
}

export function explainStorageFault<Value>(failure: string, act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    const fault = storageFault(error);
    throw fault ? new InputError(`${failure}, as ${fault}.`) : error;
  }
}

/** Whether the largest upload would still fit, so that a monitor warns before a write fails. */
export function hasRoomToWrite(): boolean {
  const { bavail, bsize } = statfsSync(db.$client.name);
  return bavail * bsize >= limits.uploadBytes;
}
