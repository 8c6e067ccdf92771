import { InputError } from '../lib/input-error';
import type { Marker } from '../lib/scoring/models/marker';
import { FileError, quote, type NamedFile } from '../lib/server/exchange/reading/file';
import { readResponses } from '../lib/server/exchange/reading/responses';
import { writeCsv, writeXlsx, type Cell } from '../lib/server/exchange/writing/sheet';
import { counted, formatCount } from '../lib/wording';
import { attempt, type Attempt } from '../worker/attempt';
import { checkOutputs, readInput, writeOutputs } from './files';
import { startProgress } from './progress';
import type { ScoredText } from './score-text';
import { shareOut, startThreads, threadsForTexts } from './threads';

/** Roughly what one thread marks. */
const charactersPerSecond = 350_000;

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
function unmarked({ task: { criteria } }: Marker): ScoredText {
  const codes = ['unfamiliar', ...criteria.map(({ key }) => `unsure:${key}`)];
  const cells = [...criteria.flatMap(() => [null, null]), null, codes.join(';')];
  return { cells, explanations: [] };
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
  const pool = await startThreads(
    options.threads ?? threadsForTexts(characters / charactersPerSecond)
  );
  const marker = await openMarker(markerFile);
  const { textScorer } = await import('./score-text');
  const progress = startProgress();
  const explains = options.explain !== undefined;
  const scoreText = textScorer(marker, explains);
  const results = shareOut<Attempt<ScoredText>, Attempt<ScoredText>>(
    texts,
    {
      name: 'scoreBatch',
      data: { markerBytes: markerFile.bytes, explains },
      work: (text) => attempt(() => scoreText(text)),
      receive: (sent) => sent,
      onProgress: (share) => progress.show(share, `Marking ${counted(texts.length, 'response')}`)
    },
    pool
  );

  const keys = marker.task.criteria.flatMap(({ key }) => [key, `${key}_raw`]);
  const rows: Cell[][] = [];
  await writeOutputs(outputs, async (writeScores, writeExplanations) => {
    for await (const scored of results) {
      const { id } = responses[rows.length];
      if ('failure' in scored) progress.note(`Could not mark id ${quote(id)}: ${scored.failure}`);
      const { cells, explanations } = 'failure' in scored ? unmarked(marker) : scored;
      rows.push([id, ...cells]);
      const opening = Buffer.from(`{"id":${JSON.stringify(id)},`);
      writeExplanations?.(Buffer.concat(explanations.flatMap((line) => [opening, line])));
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
