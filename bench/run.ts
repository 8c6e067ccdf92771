import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { openCorpora } from './corpora';
import type { Suite } from './suite';

const suiteFolder = new URL('suites/', import.meta.url);
const suiteNames = readdirSync(suiteFolder)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));

const command = new Command('npm run bench --')
  .argument('<corpora>', 'the folder of corpora, laid out as docs/results/essays.md describes')
  .argument('[suites...]', `SUITE or SUITE:PART,PART, from ${suiteNames.join(', ')} (default: all)`)
  .addOption(
    new Option('--cache <folder>', 'keep analysed texts here between runs').env(
      'MARKROOM_BENCH_CACHE'
    )
  )
  .showHelpAfterError()
  .parse();

const [folder, ...asked] = command.args;
if (!existsSync(folder)) command.error(`There is no folder "${folder}".`);
const requests = (asked.length > 0 ? asked : suiteNames).map((request) => request.split(':'));
for (const [name] of requests) {
  if (!suiteNames.includes(name)) command.error(`There is no suite "${name}".`);
}

const corpora = openCorpora(folder, command.opts().cache);
for (const [name, parts] of requests) {
  const { run }: { run: Suite } = await import(new URL(`${name}.ts`, suiteFolder).href);
  console.log(`\n## ${name}`);
  await run(corpora, parts?.split(',') ?? []);
}
