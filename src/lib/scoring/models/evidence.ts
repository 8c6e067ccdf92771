import type { EvidenceRow } from '../agreement/types';
import type { Example, Predictions } from './types';

/** The blind, representative marks on one criterion, each beside its held-out prediction. */
export function evidenceOf(
  key: string,
  examples: Example[],
  heldOut: Predictions[]
): EvidenceRow[] {
  return examples.flatMap(({ id, analysis, scores, isEvidence }, at) =>
    isEvidence && key in scores
      ? [{ id, person: scores[key], ...heldOut[at][key], words: analysis.words.length }]
      : []
  );
}
