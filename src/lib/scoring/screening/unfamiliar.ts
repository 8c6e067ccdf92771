import { textIndices } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import type { Task } from '../task';
import type { Familiarity } from './familiarity';
import { taskWordsOf } from './task-words';
import type { ReferralReason } from './types';
import { positionIn, tallyUses } from './vocabulary';

/** An index is far out when it lies beyond the range seen by this share of that range. */
const farOut = 0.5;
/** The share of indices that must be far out. Fewer responses show less of what is normal. */
const farOutShare = (responses: number): number => 0.04 + 3 / responses;

function findOutlier({ values }: Analysis, { ranges, marked }: Familiarity): string | undefined {
  let [far, furthest, furthestDistance] = [0, 0, 0];
  for (let index = 0; index < ranges.length; index++) {
    const range = ranges[index];
    if (!range) continue;
    const beyond = Math.max(range[0] - values[index], values[index] - range[1]);
    const distance = beyond / (range[1] - range[0]);
    if (distance > farOut) far++;
    if (distance > furthestDistance) [furthest, furthestDistance] = [index, distance];
  }
  if (far <= ranges.length * farOutShare(marked)) return undefined;
  return `It is written unlike anything that the marker learned from, most of all in this: ${textIndices[furthest].label}.`;
}

export function findUnfamiliar(
  analysis: Analysis,
  familiarity: Familiarity
): ReferralReason | undefined {
  const { most } = familiarity.words;
  const words = analysis.words.length;
  const message =
    words > 1.5 * most + 30
      ? `At ${words} words it is far longer than anything that the marker learned from, where the longest had ${most}.`
      : findOutlier(analysis, familiarity);
  return message ? { code: 'unfamiliar', message, spans: [] } : undefined;
}

const fewestAnswerWords = 4;
const leastKnownShare = 0.25;

/** A short answer in new words may be wrong or right in a new way, and a marker cannot tell which. */
export function findUnfamiliarAnswer(
  task: Task,
  { words }: Analysis,
  { background }: Familiarity
): ReferralReason | undefined {
  const { uses, useAt } = tallyUses(words);
  const content = uses.filter(({ isContent }) => isContent);
  const { keys } = taskWordsOf(task);
  const unknown = content.filter(
    ({ word }) => positionIn(background.vocabulary, word) < 0 && !keys.has(word.key)
  );
  const isNew = unknown.length > (1 - leastKnownShare) * content.length;
  if (content.length < fewestAnswerWords || !isNew) return undefined;
  return {
    code: 'unfamiliar',
    message: 'Most of its words are in neither the task nor any marked answer.',
    spans: unknown
      .map((use) => words[useAt.indexOf(uses.indexOf(use))])
      .map(({ start, end }) => ({ start, end }))
  };
}
