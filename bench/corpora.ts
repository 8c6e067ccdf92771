import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync
} from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import Papa from 'papaparse';
import { analyseText, indexSetVersion } from '../src/lib/scoring/indices/analyse';
import { decodeAnalysis, encodeAnalysis } from '../src/lib/scoring/indices/codec';
import type { Analysis } from '../src/lib/scoring/indices/types';
import type { Example } from '../src/lib/scoring/models/types';
import { seededRandom, shuffled } from '../src/lib/scoring/random';
import { taskSchema, type Task } from '../src/lib/scoring/task';

/** A row of a corpus's file, by its headings. */
export type CorpusRecord = Record<string, string>;

export interface CorpusRow extends Example {
  fold: string;
  /** Every column of the file, such as the raters' own scores and the student's groups. */
  columns: CorpusRecord;
}

export interface Corpus {
  name: string;
  task: Task;
  rows: CorpusRow[];
}

export interface Split {
  train: CorpusRow[];
  test: CorpusRow[];
}

export interface Corpora {
  folder: string;
  /** The corpora inside a collection, such as `asap-aes/set1` to `asap-aes/set8`. */
  list(collection: string): string[];
  load(name: string): Corpus;
}

function analyseThroughCache(texts: string[], cacheFolder: string): Analysis[] {
  const key = createHash('sha256').update(JSON.stringify([indexSetVersion, texts]));
  // While a measure is being worked on, its values change before the version does.
  for (const text of texts.slice(0, 5)) key.update(encodeAnalysis(analyseText(text)));
  const file = join(cacheFolder, `${key.digest('hex').slice(0, 24)}.analyses`);
  if (existsSync(file)) {
    const encoded: Uint8Array[] = deserialize(readFileSync(file));
    return texts.map((text, at) => decodeAnalysis(text, encoded[at]));
  }
  const analyses = texts.map((text) => analyseText(text));
  mkdirSync(cacheFolder, { recursive: true });
  // Runs may share the folder, so a file appears only when it is whole.
  writeFileSync(`${file}.${process.pid}`, serialize(analyses.map(encodeAnalysis)));
  renameSync(`${file}.${process.pid}`, file);
  return analyses;
}

export function readTable(file: string | URL): CorpusRecord[] {
  const table = readFileSync(file, 'utf8');
  return Papa.parse<CorpusRecord>(table, { header: true, skipEmptyLines: true }).data;
}

export function readRecords(folder: string, name: string): CorpusRecord[] {
  return readTable(join(folder, name, 'responses.csv'));
}

function loadCorpus(folder: string, name: string, cacheFolder?: string): Corpus {
  const task = taskSchema.parse(JSON.parse(readFileSync(join(folder, name, 'task.json'), 'utf8')));
  const records = readRecords(folder, name);
  const texts = records.map(({ text }) => text);
  const analyses = cacheFolder
    ? analyseThroughCache(texts, cacheFolder)
    : texts.map((text) => analyseText(text));
  const rows = records.map((columns, at) => ({
    id: columns.id,
    fold: columns.fold,
    columns,
    analysis: analyses[at],
    scores: Object.fromEntries(task.criteria.map(({ key }) => [key, Number(columns[key])])),
    isEvidence: true
  }));
  return { name, task, rows };
}

/** With a cache folder, each corpus is analysed once for each version of the indices. */
export function openCorpora(folder: string, cacheFolder?: string): Corpora {
  return {
    folder,
    list: (collection) =>
      readdirSync(join(folder, collection))
        .sort(new Intl.Collator('en', { numeric: true }).compare)
        .map((name) => `${collection}/${name}`),
    load: (name) => loadCorpus(folder, name, cacheFolder)
  };
}

/** Tests on the named folds and trains on the rest. */
export function splitByFold({ rows }: Corpus, ...testFolds: (string | number)[]): Split {
  const isTest = ({ fold }: CorpusRow): boolean => testFolds.map(String).includes(fold);
  return { train: rows.filter((row) => !isTest(row)), test: rows.filter(isTest) };
}

/** The same split, with only a random few of its training rows. */
export function drawMarks({ train, test }: Split, count: number, seed: number): Split {
  return { train: shuffled(train, seededRandom(seed)).slice(0, count), test };
}
