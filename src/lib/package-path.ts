import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('markroom/package.json'));

/** A file that ships with Markroom, wherever it is installed and whichever bundle asks. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
