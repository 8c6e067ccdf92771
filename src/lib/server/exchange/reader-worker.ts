import { InputError } from '../../input-error';
import { readUpload, type Upload } from './reading/upload';

export interface ReadingRequest {
  files: { name: string; bytes: Uint8Array }[];
  expected: string[];
}

/** An error loses its class on the way out of a thread, so a fault in the files is returned. */
export default async function read({
  files,
  expected
}: ReadingRequest): Promise<Upload | { fault: string }> {
  const named = files.map(({ name, bytes }) => ({
    name,
    bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  }));
  try {
    return await readUpload(named, expected);
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message };
    throw error;
  }
}
