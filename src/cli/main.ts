#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../lib/input-error';
import { packagePath } from '../lib/package-path';
import '../lib/scoring/models/network/native-settings';
import { hirableKinds, yardstickKinds } from '../lib/scoring/models/types';

// V8 would polish the bytecode of the long patterns that find concerns, only to replace it with machine
// code at their second search. That takes 60 ms in every thread. It is set here, before any has started.
setFlagsFromString('--no-regexp-peephole-optimization');

function wholeNumber(lowest: number, highest: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && +value >= lowest && +value <= highest) return +value;
    throw new InvalidArgumentError(`It must be a whole number from ${lowest} to ${highest}.`);
  };
}

function siteAddress(value: string): string {
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(
    'It must be an address with no path, like https://marks.example.org.'
  );
}

const dataOption = new Option('--data <DIR>', 'where the school is kept').default('data');

const threadsOption = new Option(
  '--threads <N>',
  'threads to use (default: by size and cores)'
).argParser(wholeNumber(1, 64));

const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const program = new Command('markroom').description(description).version(version);

program
  .command('serve')
  .description('run the school’s server')
  .option('--data <DIR>', 'where the school is kept (default: data, or demo-data with --demo)')
  .option('--port <N>', 'the port to listen on', wholeNumber(0, 65535), 3000)
  .option('--host <H>', 'the address to listen on', '127.0.0.1')
  .option(
    '--proxy <URL>',
    'the public address of a proxy in front, which is then trusted',
    siteAddress
  )
  .option('--demo', 'open the sample school')
  .option('--open', 'open it in a browser')
  .action(async (options) => (await import('./serve')).serve(options));

program
  .command('worker')
  .description('mark and train for a server, through the Redis that MARKROOM_REDIS names')
  .option('--cores <N>', 'cores to use (default: all)', wholeNumber(1, 256))
  .action(async (options) => (await import('./worker')).work(options));

program
  .command('train')
  .description('train a marker on marked responses, and print its scorecard')
  .argument('<TASK.json>', 'the prompt and rubric')
  .argument('<MARKED.csv>', 'a table with id, text and a column for each criterion key')
  .requiredOption('--out <MARKER>', 'where to save the marker')
  .addOption(
    new Option('--kind <KIND>', 'the kind of marker (default: the one recommended)').choices([
      ...hirableKinds,
      ...yardstickKinds
    ])
  )
  .option('--seed <N>', 'the same seed gives the same marker', wholeNumber(0, 2 ** 32 - 1))
  .option(
    '--unmarked <FILE.csv>',
    'more texts, without marks, to learn vocabulary and scaling from'
  )
  .option('--scorecard <FILE.json>', 'also save the whole scorecard')
  .addOption(threadsOption)
  .action(async (task, marked, options) => (await import('./train')).train(task, marked, options));

program
  .command('score')
  .description('mark responses with a trained marker')
  .argument('<MARKER>', 'a file made by train')
  .argument('<RESPONSES.csv>', 'a table with id and text')
  .requiredOption('--out <SCORES.csv>', 'where to save the scores')
  .option('--explain <FILE.jsonl>', 'also save what each mark is made of')
  .addOption(threadsOption)
  .action(async (marker, responses, options) =>
    (await import('./score')).score(marker, responses, options)
  );

program
  .command('backup')
  .description('save the whole school to one file, even while it is being served')
  .argument('[FILE]', 'a new file, or a folder for one with a dated name', '.')
  .addOption(dataOption)
  .action(async (target, options) => (await import('./data')).backUp(target, options));

program
  .command('restore')
  .description('replace the school with a backup, while the server is stopped')
  .argument('<FILE>', 'a file made by backup, or downloaded by an administrator')
  .addOption(dataOption)
  .action(async (file, options) => (await import('./data')).restore(file, options));

program
  .command('recover')
  .description('make a member of staff an administrator, and print a link for a new password')
  .argument('<NAME>', 'their e-mail address or username')
  .addOption(dataOption)
  .action(async (name, options) => (await import('./data')).recover(name, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`);
}
