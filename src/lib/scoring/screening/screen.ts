import type { Analysis } from '../indices/types';
import { sum } from '../statistics';
import type { Task } from '../task';
import type { Familiarity } from './familiarity';
import { coverRuns, spansOf, wordingOf } from './runs';
import type { ReferralReason } from './types';

export { learnFamiliarity, type Familiarity } from './familiarity';

/** Every reason why a text should go to a person. Works without a marker, and better with one. */
export function screenText(
  task: Task,
  analysis: Analysis,
  familiarity?: Familiarity
): ReferralReason[] {
  const wording = wordingOf(analysis.text);
  const words = wording.hashes.length;
  if (words === 0) return [{ code: 'blank', message: 'There is no writing to mark.', spans: [] }];

  const reasons: ReferralReason[] = [];
  if (task.kind === 'essay' && words < 20) {
    reasons.push({ code: 'too-short', message: 'It is too short for an essay.', spans: [] });
  }
  const seen = new Set<number>();
  const repeated = coverRuns(wording, 6, (run) => seen.size === seen.add(run).size);
  if (sum(repeated) > 0.3 * words) {
    const message = 'Much of it repeats earlier passages word for word.';
    reasons.push({ code: 'repeated', message, spans: spansOf(wording, repeated) });
  }
  if (familiarity && words > 2 * familiarity.words.most + 20) {
    const message = 'It is far longer than anything that the marker learned from.';
    reasons.push({ code: 'unfamiliar', message, spans: [] });
  }
  return reasons;
}
