import { analyseText } from '../lib/scoring/indices/analyse';
import { encodeAnalysis } from '../lib/scoring/indices/codec';
import type { Analysis } from '../lib/scoring/indices/types';
import { assess, assessAndExplain } from '../lib/scoring/models/assess';
import type { Marker } from '../lib/scoring/models/marker';
import { decodeMarker } from '../lib/scoring/models/marker-file';
import type { Assessment, ExplainedAssessment } from '../lib/scoring/models/types';
import { claimTexts, type Batch } from './claim';

/** One text's failure must not cost the others their results. */
export type Attempt<Result> = Result | { failure: string };

function attempt<Result>(work: () => Result): Attempt<Result> {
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
