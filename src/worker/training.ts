import type { Trustworthiness } from '../lib/scoring/explain/types';
import { analyseText } from '../lib/scoring/indices/analyse';
import type { Guidance } from '../lib/scoring/indices/types';
import { assess } from '../lib/scoring/models/assess';
import type { Marker } from '../lib/scoring/models/marker';
import { encodeMarker } from '../lib/scoring/models/marker-file';
import { trainMarkers } from '../lib/scoring/models/train';
import type { Example, MarkerKind, Predictions, Training } from '../lib/scoring/models/types';
import { measureGaming } from '../lib/scoring/screening/gaming';
import type { GamingResult } from '../lib/scoring/screening/types';
import type { Scores, Task } from '../lib/scoring/task';
import { analysisOf, type FreshAnalysis, type StoredText } from './texts';
import type { Progress } from './works';

export interface MarkedText extends StoredText {
  scores: Scores;
  isEvidence: boolean;
}

export interface TrainedMarker {
  kind: MarkerKind;
  bytes: Uint8Array;
  /** In the order of the marked texts. */
  heldOut: Predictions[];
  trustworthiness: Record<string, Trustworthiness>;
  gaming: GamingResult[];
}

export function examplesOf(marked: MarkedText[], fresh: FreshAnalysis[]): Example[] {
  return marked.map((text) => {
    const { id, scores, isEvidence } = text;
    return { id: String(id), analysis: analysisOf(text, fresh), scores, isEvidence };
  });
}

/** Readies a marker for storing, and tries the tricks on it with some of the task's texts. */
export function packTraining(
  { marker, ...record }: Training<Marker>,
  texts: string[]
): TrainedMarker {
  const gaming = measureGaming(marker.task, texts, (text) => assess(marker, analyseText(text)));
  return { kind: marker.kind, bytes: encodeMarker(marker), gaming, ...record };
}

export async function train(
  input: {
    task: Task;
    marked: MarkedText[];
    unmarked: StoredText[];
    kinds: MarkerKind[];
    guidance: Guidance;
  },
  onProgress: Progress
): Promise<{ trained: TrainedMarker[]; fresh: FreshAnalysis[] }> {
  const { task, marked, kinds, guidance } = input;
  onProgress(0, 'Reading the responses');
  const fresh: FreshAnalysis[] = [];
  const examples = examplesOf(marked, fresh);
  const unmarked = input.unmarked.map((text) => analysisOf(text, fresh));
  const trainings = await trainMarkers(task, examples, kinds, { unmarked, guidance, onProgress });
  const texts = marked.map(({ text }) => text);
  return { trained: trainings.map((training) => packTraining(training, texts)), fresh };
}
