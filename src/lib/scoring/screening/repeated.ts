import { TermTable } from '../models/features/term-table';
import { sum } from '../statistics';
import type { TaskKind } from '../task';
import { coverRuns, runsOf, spansOf, type Wording } from './runs';
import type { ReferralReason } from './types';

/**
 * Weak writers reuse a phrase all through an essay, and a conclusion may restate an opening. So short
 * runs count only when they make up most of a text, and long runs count sooner.
 */
const tests = [
  { run: 20, share: 0.22 },
  { run: 8, share: 0.45 },
  { run: 3, share: 0.75 }
];
const shortestRun = Math.min(...tests.map(({ run }) => run));
const leastShare = Math.min(...tests.map(({ share }) => share));
const fewestRepeated = { essay: 12, 'short-answer': 8 };

function countRepeats(wording: Wording, length: number): number {
  const runs = runsOf(wording, length);
  return runs.length - new TermTable(runs).terms.length;
}

export function findRepeated(kind: TaskKind, wording: Wording): ReferralReason | undefined {
  // Every repeated word lies in a repeat of the shortest run.
  if (shortestRun * countRepeats(wording, shortestRun) < leastShare * wording.hashes.length) {
    return undefined;
  }
  for (const { run, share } of tests) {
    const seen = new Set<number>();
    const repeated = coverRuns(wording, run, (hash) => seen.size === seen.add(hash).size);
    const words = sum(repeated);
    if (words < fewestRepeated[kind] || words < share * repeated.length) continue;
    return {
      code: 'repeated',
      message: `${Math.round((100 * words) / repeated.length)}% of it repeats earlier passages word for word.`,
      spans: spansOf(wording, repeated)
    };
  }
  return undefined;
}
