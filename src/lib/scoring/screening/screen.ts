import type { Analysis } from '../indices/types';
import type { Task } from '../task';
import { findConcern } from './concern';
import type { Familiarity } from './familiarity';
import { findFaults } from './faults';
import { findOffPrompt } from './topic/prompt';
import { findPaddedAlone, findStraying } from './topic/straying';
import type { ReferralReason } from './types';
import { findUnfamiliar, findUnfamiliarAnswer } from './unfamiliar';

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
  return findStraying(task, analysis, familiarity.background, familiarity.gauges);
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
  const faults = findFaults(task, analysis, familiarity?.words);
  const misfit =
    faults.length > 0
      ? undefined
      : (findMisfit(task, analysis, familiarity) ??
        (familiarity && findUnfamiliar(analysis, familiarity)));
  return [...faults, misfit, findConcern(analysis.text)].filter((reason) => reason !== undefined);
}
