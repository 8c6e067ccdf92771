import { z } from 'zod';
import { taskSchema, type Task } from '../../../scoring/task';
import { FileError, type NamedFile } from './file';
import { decodeText } from './text';

function parseJson({ name, bytes }: NamedFile): unknown {
  const text = decodeText(bytes);
  if (!text.trim()) throw new FileError(name, 'the file is empty.');
  try {
    // Programs that write JSON often give null for a field that is left out.
    return JSON.parse(text, (_, value) => value ?? undefined);
  } catch (error) {
    const [cause, position] = (error as Error).message.split(/(?: in JSON)? at position (\d+)/);
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new FileError(name, `this is not valid JSON${line}: ${cause.replace(/\s+/g, ' ')}.`);
  }
}

/** Reads TASK.json. Errors name the field, such as `criteria[1].max`. */
export function readTask(file: NamedFile): Task {
  const result = taskSchema.safeParse(parseJson(file), {
    error: ({ input }) => (input === undefined ? 'is missing' : undefined)
  });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the task'}: ${message}`);
  throw new FileError(file.name, `${faults.join('; ')}.`);
}
