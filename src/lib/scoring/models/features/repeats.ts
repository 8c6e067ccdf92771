import { analyseText } from '../../indices/analyse';
import type { Analysis } from '../../indices/types';
import { findRepeated } from '../../screening/repeated';
import { wordingOf } from '../../screening/runs';
import type { ReferralReason } from '../../screening/types';
import type { Task } from '../../task';

export function repeatsIn({ kind }: Task, { text }: Analysis): ReferralReason | undefined {
  return findRepeated(kind, wordingOf(text));
}

/**
 * What a marker reads of a text. Where it repeats itself enough to be referred, the repeats are
 * blanked out, so that they earn nothing. Blanks leave every other word in its place.
 */
export function withoutRepeats(analysis: Analysis, repeated?: ReferralReason): Analysis {
  if (!repeated) return analysis;
  const { text } = analysis;
  let kept = '';
  for (const { start, end } of repeated.spans) {
    const [punctuation] = /^\p{P}*/u.exec(text.slice(end, end + 10))!;
    kept = (kept + text.slice(kept.length, start)).padEnd(end + punctuation.length);
  }
  return analyseText(kept + text.slice(kept.length));
}
