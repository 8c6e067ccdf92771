import { transferring } from '../../../worker/transfer';
import { InputError } from '../../input-error';
import { openPool } from '../jobs/pool';
import type { ReadingRequest } from './reader-worker';
import { checkUploadSize, largeFileBytes, nameOfAll } from './reading/file';
import type { Upload } from './reading/upload';

const patienceMinutes = 3;

// Apart from the pool that trains markers, so that an upload never waits behind a long job.
const openReaders = (options = {}) =>
  openPool<ReadingRequest, Upload | { fault: string }>('reader', {
    maxThreads: 2,
    resourceLimits: { maxOldGenerationSizeMb: 1500 },
    ...options
  });
const smallFileReaders = openReaders();
// Reading leaves garbage of several times the file's size, which an idle thread would keep.
const largeFileReaders = openReaders({ idleTimeout: 0 });

/** Reads uploaded files on another thread, so that the server stays free for everyone else. */
export async function readInBackground(uploaded: File[], expected: string[]): Promise<Upload> {
  const size = uploaded.reduce((sum, file) => sum + file.size, 0);
  checkUploadSize(nameOfAll(uploaded), size);
  const pool = size > largeFileBytes ? largeFileReaders : smallFileReaders;
  const files = await Promise.all(
    uploaded.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer())
    }))
  );
  const signal = AbortSignal.timeout(patienceMinutes * 60_000);
  const options = { signal, ...transferring(files.map(({ bytes }) => bytes.buffer)) };
  const result = await pool.run({ files, expected }, options).catch((error) => {
    if (!signal.aborted && error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new InputError('These files are too much to read at once. Import fewer at a time.');
  });
  if ('fault' in result) throw new InputError(result.fault);
  return result;
}
