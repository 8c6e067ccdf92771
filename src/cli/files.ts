import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkUploadSize, FileError, type NamedFile } from '../lib/server/exchange/reading/file';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only'
};

function onDisk<Result>(path: string, verb: 'read' | 'written', act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new FileError(path, `cannot be ${verb}, as ${causes[code] ?? message}.`);
  }
}

export function readInput(path: string): NamedFile {
  return onDisk(path, 'read', () => {
    checkUploadSize(path, fs.statSync(path).size);
    return { name: path, bytes: fs.readFileSync(path) };
  });
}

function isStream(path: string): boolean {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** The same for every path to one file, through links too. */
function realPath(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  return join(fs.realpathSync.native(dirname(resolve(path))), basename(path));
}

/** Run before the work, so that nobody waits for a result that cannot be saved. */
export function checkOutputs(outputs: string[], inputs: string[]): void {
  const files = inputs.filter((path) => fs.existsSync(path) && !isStream(path));
  const taken = new Map(files.map((path) => [realPath(path), 'an input']));
  for (const path of outputs) {
    onDisk(path, 'written', () => {
      if (isStream(path)) return;
      const real = realPath(path);
      if (taken.has(real))
        throw new FileError(path, `is also ${taken.get(real)}. Choose another name.`);
      if (/[/\\]$/.test(path))
        throw new FileError(path, 'cannot be written, as it names a folder.');
      if (fs.existsSync(real)) fs.closeSync(fs.openSync(real, 'r+'));
      fs.accessSync(dirname(real), fs.constants.W_OK);
      taken.set(real, 'another output');
    });
  }
}

type Append = (data: string | Uint8Array) => void;

/** Files take their names only once `fill` has written all of them. Pipes are written directly. */
export async function writeOutputs(
  paths: string[],
  fill: (...appends: Append[]) => Promise<void>
): Promise<void> {
  const drafts = new Map<string, string>();
  const descriptors: number[] = [];
  const discard = (): void => drafts.forEach((draft) => fs.rmSync(draft, { force: true }));
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  const open = (path: string): Append => {
    if (!isStream(path)) drafts.set(path, join(dirname(realPath(path)), `.${randomUUID()}.part`));
    const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
    const descriptor = fs.openSync(drafts.get(path) ?? path, 'w', mode);
    descriptors.push(descriptor);
    return (data) => onDisk(path, 'written', () => fs.writeFileSync(descriptor, data));
  };

  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    await fill(...paths.map((path) => onDisk(path, 'written', () => open(path))));
    descriptors.splice(0).forEach((descriptor) => fs.closeSync(descriptor));
    drafts.forEach((draft, path) =>
      onDisk(path, 'written', () => fs.renameSync(draft, realPath(path)))
    );
  } finally {
    descriptors.forEach((descriptor) => fs.closeSync(descriptor));
    discard();
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
