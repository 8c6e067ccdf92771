import { drawKeyPoints } from '../lib/scoring/indices/answers/draw-key-points';
import { findKeyPhrases } from '../lib/scoring/indices/answers/key-phrases';
import type { KeyPointFinding } from '../lib/scoring/indices/answers/key-point-types';
import { findKeyPoints } from '../lib/scoring/indices/answers/key-points';
import type { Task } from '../lib/scoring/task';
import { analysisOf, type StoredText } from './texts';

export function keyPoints({ task }: { task: Task }): string[] {
  return drawKeyPoints(task);
}

export function keyPhrases({ prompt }: { prompt: string }): string[] {
  return findKeyPhrases(prompt);
}

export interface TextInsight {
  id: number;
  /** The kind of each slip found. */
  slips: string[];
  points: Pick<KeyPointFinding, 'point' | 'status'>[];
}

/** What can be said of each text with no marker at all. */
export function insight({ task, texts }: { task: Task; texts: StoredText[] }): TextInsight[] {
  return texts.map((text) => {
    const analysis = analysisOf(text);
    const found = task.kind === 'short-answer' ? findKeyPoints(task, analysis) : [];
    return {
      id: text.id,
      slips: analysis.findings.map(({ kind }) => kind),
      points: found.map(({ point, status }) => ({ point, status }))
    };
  });
}
