import { analyseText } from '../lib/scoring/indices/analyse';
import { decodeAnalysis, encodeAnalysis } from '../lib/scoring/indices/codec';
import type { Analysis } from '../lib/scoring/indices/types';

export interface StoredText {
  id: number;
  text: string;
  textHash: string;
  /** From the cache, if the text has been analysed before. */
  analysis: Uint8Array | null;
}

export interface FreshAnalysis {
  textHash: string;
  bytes: Uint8Array;
}

/** Analyses a text, or reads its cached analysis. What is new is added to `fresh`, for the cache. */
export function analysisOf(stored: StoredText, fresh: FreshAnalysis[] = []): Analysis {
  if (stored.analysis) return decodeAnalysis(stored.text, stored.analysis);
  const analysis = analyseText(stored.text);
  fresh.push({ textHash: stored.textHash, bytes: encodeAnalysis(analysis) });
  return analysis;
}
