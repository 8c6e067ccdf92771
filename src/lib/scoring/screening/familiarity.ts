import type { Analysis } from '../indices/types';
import { quantile } from '../statistics';
import type { Task } from '../task';

/** What the responses that a marker learned from were like. Plain JSON, with no one's sentences. */
export interface Familiarity {
  responses: number;
  words: { fewest: number; usual: number; most: number };
}

export function learnFamiliarity(task: Task, analyses: Analysis[]): Familiarity {
  const lengths = Float64Array.from(analyses, ({ words }) => words.length).sort();
  const at = (share: number): number => (lengths.length > 0 ? quantile(lengths, share) : 0);
  return { responses: analyses.length, words: { fewest: at(0), usual: at(0.5), most: at(1) } };
}
