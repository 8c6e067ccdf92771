import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  writeFileSync
} from 'node:fs';
import { packagePath } from '../../src/lib/package-path';
import { encodeTable } from '../../src/lib/scoring/text/table-file';
import { gatherNotices } from './notices';

const output = (file = '') => packagePath('build', 'lexicon', file);

/** Changes with the code that decides what the tables hold. */
function recipeHash(): string {
  const sources = [
    ...readdirSync(packagePath('scripts/lexicon'))
      .sort()
      .map((file) => `scripts/lexicon/${file}`),
    'src/lib/scoring/text/table-file.ts',
    'src/lib/scoring/text/sound.ts'
  ];
  const hash = createHash('sha256');
  for (const source of sources) hash.update(readFileSync(packagePath(source)));
  return hash.digest('hex');
}

/** A server that is running never meets half a file. */
function replaceFile(file: string, contents: string | Buffer): void {
  const draft = output(`${file}.${process.pid}`);
  writeFileSync(draft, contents);
  renameSync(draft, output(file));
}

const recipe = recipeHash();
if (!existsSync(output('recipe')) || readFileSync(output('recipe'), 'utf8') !== recipe) {
  console.error('Building the lexicon…');
  const { buildTables } = await import('./tables');
  mkdirSync(output(), { recursive: true });
  for (const [file, table] of Object.entries(buildTables())) replaceFile(file, encodeTable(table));
  replaceFile('NOTICES.txt', gatherNotices());
  replaceFile('recipe', recipe);
}
