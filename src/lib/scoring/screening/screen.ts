import type { Analysis } from '../indices/types';
import type { Task } from '../task';
import { findConcern } from './concern';
import { findCopied } from './copied';
import { findUnfamiliar, findUnfamiliarAnswer, type Familiarity } from './familiarity';
import { findNotEnglish } from './language';
import { findNonsense } from './nonsense';
import { findOffPrompt } from './prompt-topic';
import { findRepeated } from './repeated';
import { wordingOf } from './runs';
import { findPaddedAlone, findStraying } from './topic';
import type { ReferralReason } from './types';

export { learnFamiliarity, type Familiarity } from './familiarity';

const fewestEssayWords = 20;

function findTooShort(words: number, familiarity?: Familiarity): ReferralReason | undefined {
  const count = `It has only ${words} ${words === 1 ? 'word' : 'words'}`;
  const { fewest = 0, usual = Infinity } = familiarity?.words ?? {};
  if (words >= Math.min(Math.max(fewestEssayWords, fewest / 2), usual / 5)) return undefined;
  const message = familiarity
    ? `${count}, where the marked responses usually have ${Math.round(usual)}.`
    : `${count}, which is too few for an essay.`;
  return { code: 'too-short', message, spans: [] };
}

/** How a text that is sound in itself sits with the task, and with what the marker has seen. */
function findMisfit(
  task: Task,
  analysis: Analysis,
  familiarity?: Familiarity
): ReferralReason | undefined {
  if (task.kind === 'short-answer') {
    return familiarity && findUnfamiliarAnswer(task, analysis, familiarity);
  }
  if (!familiarity?.gauges) return findOffPrompt(task, analysis) ?? findPaddedAlone(task, analysis);
  return findStraying(task, analysis, familiarity.vocabulary, familiarity.gauges);
}

/**
 * Why a text should go to a person. It works without a marker, and better with one. A reason that
 * follows from another is left out: a text in French is not also called nonsense and off topic.
 */
export function screenText(
  task: Task,
  analysis: Analysis,
  familiarity?: Familiarity
): ReferralReason[] {
  const { text } = analysis;
  const wording = wordingOf(text);
  const words = wording.hashes.length;
  // A sign such as ">" can be a whole short answer.
  const isSign = task.kind === 'short-answer' && /[\p{Sm}%]/u.test(text);
  if (words === 0 && !isSign) {
    return [{ code: 'blank', message: 'There is no writing to mark.', spans: [] }];
  }

  const notEnglish = findNotEnglish(analysis);
  const faults = [
    task.kind === 'essay' && !notEnglish ? findTooShort(words, familiarity) : undefined,
    notEnglish ?? findNonsense(task.kind, analysis),
    findRepeated(task.kind, wording),
    findCopied(task, text, wording)
  ].filter((reason) => reason !== undefined);
  const misfit =
    faults.length > 0
      ? undefined
      : (findMisfit(task, analysis, familiarity) ??
        (familiarity && findUnfamiliar(analysis, familiarity)));
  return [...faults, misfit, findConcern(text)].filter((reason) => reason !== undefined);
}
