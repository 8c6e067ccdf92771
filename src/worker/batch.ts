import { analyseText } from '../lib/scoring/indices/analyse';
import { decodeAnalysis, encodeAnalysis } from '../lib/scoring/indices/codec';
import type { Analysis } from '../lib/scoring/indices/types';
import { assess, assessAndExplain } from '../lib/scoring/models/assess';
import type { Marker } from '../lib/scoring/models/marker';
import { decodeMarker } from '../lib/scoring/models/marker-file';
import type {
  Assessment,
  ExplainedAssessment,
  MarkerKind,
  TestedRound
} from '../lib/scoring/models/types';
import type { Scores, Task } from '../lib/scoring/task';
import { claimTexts, type Batch } from './claim';

/** One text's failure must not cost the others their results. */
export type Attempt<Result> = Result | { failure: string };

export function attempt<Result>(work: () => Result): Attempt<Result> {
  try {
    return work();
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

export function tryAnalysing(text: string): Attempt<Analysis> {
  return attempt(() => analyseText(text));
}

export type Scored = Attempt<Assessment & Partial<ExplainedAssessment>>;

export function tryScoring(marker: Marker, text: string, explains: boolean): Scored {
  return attempt(() => (explains ? assessAndExplain : assess)(marker, analyseText(text)));
}

export function analyseBatch(batch: Batch): [number, Attempt<Uint8Array>][] {
  return [...claimTexts(batch, (text) => attempt(() => encodeAnalysis(analyseText(text))))];
}

export async function scoreBatch(
  batch: Batch & { markerBytes: Uint8Array; explains: boolean }
): Promise<[number, Scored][]> {
  const marker = await decodeMarker(batch.markerBytes);
  return [...claimTexts(batch, (text) => tryScoring(marker, text, batch.explains))];
}

export interface TrainingShare {
  task: Task;
  kinds: MarkerKind[];
  seed?: number;
  examples: { id: string; text: string; bytes: Uint8Array; scores: Scores }[];
  unmarked: { text: string; bytes: Uint8Array }[];
  next: Int32Array;
}

export async function testRounds({
  task,
  kinds,
  seed,
  next,
  ...sent
}: TrainingShare): Promise<TestedRound[]> {
  const { helpTrain } = await import('../lib/scoring/models/train');
  const examples = sent.examples.map(({ id, text, bytes, scores }) => ({
    id,
    analysis: decodeAnalysis(text, bytes),
    scores,
    isEvidence: true
  }));
  const unmarked = sent.unmarked.map(({ text, bytes }) => decodeAnalysis(text, bytes));
  return helpTrain(task, examples, kinds, { seed, unmarked }, next);
}
