import { InputError } from '../lib/input-error';
import { isKept } from '../lib/scoring/agreement/budget';
import type { Marker } from '../lib/scoring/models/marker';
import { totalOf } from '../lib/scoring/scale';
import { FileError, formatCount, quote, type NamedFile } from '../lib/server/exchange/reading/file';
import { readResponses } from '../lib/server/exchange/reading/responses';
import { writeCsv, writeXlsx, type Cell } from '../lib/server/exchange/writing/sheet';
import type { Scored } from '../worker/batch';
import { checkOutputs, readInput, writeOutputs } from './files';
import { startProgress } from './progress';
import { shareOut, startThreads } from './threads';

/** Less text than this is marked before a further thread has loaded the dictionaries. */
const charactersPerThread = 150_000;

export interface ScoreOptions {
  out: string;
  explain?: string;
  threads?: number;
}

async function openMarker({ name, bytes }: NamedFile): Promise<Marker> {
  const { decodeMarker } = await import('../lib/scoring/models/marker-file');
  return decodeMarker(bytes).catch((error) => {
    throw error instanceof InputError ? new FileError(name, error.message) : error;
  });
}

/** A text that could not be marked is referred on every criterion, with no scores. */
function scoreCells(marker: Marker, scored: Scored): Cell[] {
  const { criteria } = marker.task;
  if ('failure' in scored) {
    const codes = ['unfamiliar', ...criteria.map(({ key }) => `unsure:${key}`)];
    return [...criteria.flatMap(() => [null, null]), null, codes.join(';')];
  }
  const { predictions, referrals } = scored;
  const scores = Object.fromEntries(criteria.map(({ key }) => [key, predictions[key].score]));
  const unsure = criteria.filter(
    ({ key }) => !isKept(marker.criteria[key], predictions[key].doubt)
  );
  const codes = [...referrals.map(({ code }) => code), ...unsure.map(({ key }) => `unsure:${key}`)];
  return [
    ...criteria.flatMap(({ key }) => [scores[key], predictions[key].raw]),
    totalOf(criteria, scores),
    [...new Set(codes)].join(';')
  ];
}

function explanationLines(id: string, scored: Scored): string {
  const explanations = 'failure' in scored ? {} : (scored.explanations ?? {});
  return Object.entries(explanations)
    .map(([criterion, { base, raw, contributions }]) => {
      return `${JSON.stringify({ id, criterion, base, prediction: raw, contributions })}\n`;
    })
    .join('');
}

export async function score(
  markerPath: string,
  responsesPath: string,
  options: ScoreOptions
): Promise<void> {
  const markerFile = readInput(markerPath);
  const responses = await readResponses(readInput(responsesPath));
  const outputs = [options.out, ...(options.explain ? [options.explain] : [])];
  checkOutputs(outputs, [markerPath, responsesPath]);

  // The other threads load the scoring code while this one does.
  const texts = responses.map(({ text }) => text);
  const characters = texts.reduce((sum, { length }) => sum + length, 0);
  const pool = await startThreads(characters / charactersPerThread, options.threads);
  const marker = await openMarker(markerFile);
  const { tryScoring } = await import('../worker/batch');
  const progress = startProgress();
  const explains = options.explain !== undefined;
  const results = shareOut<Scored, Scored>(
    texts,
    {
      name: 'scoreBatch',
      data: { markerBytes: markerFile.bytes, explains },
      work: (text) => tryScoring(marker, text, explains),
      receive: (sent) => sent,
      onProgress: (share) => progress.show(share, `Marking ${formatCount(texts.length)} responses`)
    },
    pool
  );

  const keys = marker.task.criteria.flatMap(({ key }) => [key, `${key}_raw`]);
  const rows: Cell[][] = [];
  await writeOutputs(outputs, async (writeScores, writeExplanations) => {
    for await (const scored of results) {
      const { id } = responses[rows.length];
      if ('failure' in scored) progress.note(`Could not mark id ${quote(id)}: ${scored.failure}`);
      rows.push([id, ...scoreCells(marker, scored)]);
      writeExplanations?.(explanationLines(id, scored));
    }
    const sheet = [['id', ...keys, 'total', 'referral'], ...rows];
    writeScores(/\.xlsx$/i.test(options.out) ? await writeXlsx(sheet) : writeCsv(sheet));
  });
  void pool?.destroy();
  const referred = formatCount(rows.filter((cells) => cells.at(-1)).length);
  progress.note(
    `Saved ${options.out}: ${formatCount(rows.length)} marked, ${referred} referred to a person.`
  );
}
