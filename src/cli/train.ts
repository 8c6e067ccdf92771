import type { Piscina } from 'piscina';
import type { Analysis } from '../lib/scoring/indices/types';
import { fewestTrainingMarks, type MarkerKind } from '../lib/scoring/models/types';
import type { Task } from '../lib/scoring/task';
import { FileError, quote } from '../lib/server/exchange/reading/file';
import { readResponses, type ResponseRow } from '../lib/server/exchange/reading/responses';
import { readTask } from '../lib/server/exchange/reading/task-file';
import { formatCount } from '../lib/wording';
import { attempt, type Attempt } from '../worker/attempt';
import { checkOutputs, readInput, writeOutputs } from './files';
import { startProgress, type Progress } from './progress';
import { coresToUse, helpersIn, shareOut, startThreads, threadsForTexts } from './threads';

/** Roughly what one thread analyses. */
const charactersPerSecond = 900_000;

export interface TrainOptions {
  out: string;
  kind?: MarkerKind;
  seed?: number;
  unmarked?: string;
  scorecard?: string;
  threads?: number;
}

export interface AnalysedRow extends ResponseRow {
  analysis: Analysis;
}

/** Too few marks are learned before a further thread has warmed up. Essays' criteria share one additive fit. */
function threadsForFitting(task: Task, marks: number, kind?: MarkerKind): number {
  const isOneFit = task.kind === 'essay' && kind === 'additive';
  const worthwhile = isOneFit ? marks / 500 : (marks * task.criteria.length) / 150;
  return Math.min(Math.ceil(worthwhile), coresToUse());
}

async function readMarked(path: string, task: Task, progress: Progress): Promise<ResponseRow[]> {
  const rows = await readResponses(readInput(path), task.criteria);
  for (const { key } of task.criteria) {
    const marks = rows.filter(({ scores }) => key in scores).length;
    if (marks < fewestTrainingMarks) {
      const needs = `training needs at least ${fewestTrainingMarks} marks`;
      throw new FileError(path, `${needs} for each criterion, and ${quote(key)} has ${marks}.`);
    }
    if (marks < rows.length) {
      const share = `${formatCount(rows.length - marks)} of ${formatCount(rows.length)} rows`;
      progress.note(`No mark for ${quote(key)} in ${share}. They are left out for that criterion.`);
    }
  }
  return rows.filter(({ scores }) => Object.keys(scores).length > 0);
}

async function analyseRows(
  rows: ResponseRow[],
  progress: Progress,
  pool?: Piscina
): Promise<AnalysedRow[]> {
  const { analyseText } = await import('../lib/scoring/indices/analyse');
  const { decodeAnalysis } = await import('../lib/scoring/indices/codec');
  const results = shareOut<Attempt<Analysis>, Attempt<Uint8Array>>(
    rows.map(({ text }) => text),
    {
      name: 'analyseBatch',
      work: (text) => attempt(() => analyseText(text)),
      receive: (sent, text) => ('failure' in sent ? sent : decodeAnalysis(text, sent)),
      onProgress: (share) => progress.show(share, `Reading ${formatCount(rows.length)} responses`)
    },
    pool
  );
  const analysed: AnalysedRow[] = [];
  let at = 0;
  for await (const analysis of results) {
    const row = rows[at++];
    if ('failure' in analysis) progress.note(`Left out id ${quote(row.id)}: ${analysis.failure}`);
    else analysed.push({ ...row, analysis });
  }
  return analysed;
}

export async function train(
  taskPath: string,
  markedPath: string,
  options: TrainOptions
): Promise<void> {
  const progress = startProgress();
  const task = readTask(readInput(taskPath));
  const marked = await readMarked(markedPath, task, progress);
  const unmarked = options.unmarked ? await readResponses(readInput(options.unmarked)) : [];
  const outputs = [options.out, ...(options.scorecard ? [options.scorecard] : [])];
  checkOutputs(outputs, [taskPath, markedPath, options.unmarked ?? markedPath]);

  // The other threads load the scoring code while this one does.
  const rows = [...marked, ...unmarked];
  const characters = rows.reduce((sum, { text }) => sum + text.length, 0);
  const readers = options.threads ?? threadsForTexts(characters / charactersPerSecond);
  const fitters = options.threads ?? threadsForFitting(task, marked.length, options.kind);
  const pool = await startThreads(Math.max(readers, fitters));
  const analysed = await analyseRows(rows, progress, readers > 1 ? pool : undefined);
  const { trainBesideYardsticks } = await import('./training');
  const { describeTraining, scorecardsAsJson } = await import('./scorecard');
  const { encodeMarker } = await import('../lib/scoring/models/marker-file');
  const report = await trainBesideYardsticks(task, analysed, {
    kind: options.kind,
    seed: options.seed,
    helpers: pool && helpersIn(pool),
    onProgress: progress.show
  });
  void pool?.destroy();
  progress.end();

  await writeOutputs(outputs, async (writeMarker, writeScorecard) => {
    writeMarker(encodeMarker(report.marker));
    writeScorecard?.(scorecardsAsJson(report));
  });
  console.log(describeTraining(report));
  progress.note(`Saved the marker as ${options.out}.`);
}
