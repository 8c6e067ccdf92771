import type { KeyPointFinding } from '../lib/scoring/indices/answers/key-point-types';
import { findKeyPoints } from '../lib/scoring/indices/answers/key-points';
import type { Task } from '../lib/scoring/task';
import type { Finding } from '../lib/scoring/text/types';
import { analysisOf, type StoredText } from './texts';

export interface TextInsight {
  findings: Finding[];
  points: Pick<KeyPointFinding, 'point' | 'status'>[];
}

/** What can be said of each text with no marker at all. */
export function insight({ task, texts }: { task: Task; texts: StoredText[] }): TextInsight[] {
  return texts.map((text) => {
    const analysis = analysisOf(text);
    const found = task.kind === 'short-answer' ? findKeyPoints(task, analysis) : [];
    return {
      findings: analysis.findings,
      points: found.map(({ point, status }) => ({ point, status }))
    };
  });
}
