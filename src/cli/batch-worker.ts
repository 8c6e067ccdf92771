/* What the command line's other threads run. */
import { analyseText } from '../lib/scoring/indices/analyse';
import { encodeAnalysis } from '../lib/scoring/indices/codec';
import { decodeMarker } from '../lib/scoring/models/marker-file';
import { attempt } from '../worker/attempt';
import { sendResults, type SentBatch } from './claim';
import { textScorer, type ScoredText } from './score-text';

export { helpMultiply, helpTrain } from '../lib/scoring/models/helper-threads';

/** A thread serves one command, so its marker holds good for every batch. */
let scoreText: ((text: string) => ScoredText) | undefined;

export function analyseBatch(batch: SentBatch): void {
  sendResults(batch, (text) => attempt(() => encodeAnalysis(analyseText(text))));
}

export async function scoreBatch(
  batch: SentBatch & { markerBytes: Uint8Array; explains: boolean }
): Promise<void> {
  const score = (scoreText ??= textScorer(await decodeMarker(batch.markerBytes), batch.explains));
  sendResults(batch, (text) => attempt(() => score(text)));
}
