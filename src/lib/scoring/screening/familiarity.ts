import { textIndices } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import { hashText } from '../random';
import { quantile } from '../statistics';
import type { Task } from '../task';
import { taskWordsOf } from './task-words';
import { learnGauges, type TopicGauges } from './topic';
import type { ReferralReason } from './types';
import { learnVocabulary, listUses, type Vocabulary } from './vocabulary';

/** What the responses that a marker learned from were like. Plain JSON, with no one's sentences. */
export interface Familiarity {
  words: { fewest: number; usual: number; most: number };
  vocabulary: Vocabulary;
  /** Null for short answers, and when there were too few essays. */
  gauges: TopicGauges | null;
  /** The lowest and highest value of each index, or null where it never varied. Empty for short answers. */
  ranges: ([number, number] | null)[];
}

function rangeOf(analyses: Analysis[], index: number): [number, number] | null {
  let [low, high] = [Infinity, -Infinity];
  for (const { values } of analyses) {
    if (values[index] < low) low = values[index];
    if (values[index] > high) high = values[index];
  }
  return high > low ? [low + 0, high + 0] : null;
}

export function learnFamiliarity(task: Task, analyses: Analysis[]): Familiarity {
  // An order of their own makes the sample, and every sum, the same however they arrive.
  const written = analyses
    .filter(({ words }) => words.length > 0)
    .map((analysis) => ({ analysis, order: hashText(analysis.text) }))
    .sort((first, second) => first.order - second.order)
    .map(({ analysis }) => analysis);
  const responses = written.map(({ words }) => words);
  const lengths = Float64Array.from(responses, (words) => words.length).sort();
  const length = (share: number): number => (lengths.length > 0 ? quantile(lengths, share) : 0);
  const vocabulary = learnVocabulary(responses);
  const isEssay = task.kind === 'essay';
  return {
    words: { fewest: length(0), usual: length(0.5), most: length(1) },
    vocabulary,
    gauges: isEssay ? learnGauges(task, responses, vocabulary) : null,
    ranges: isEssay ? textIndices.map((_, index) => rangeOf(written, index)) : []
  };
}

/** An index is far out when it lies beyond the range seen by this share of that range. */
const farOut = 0.5;
/** The share of indices that must be far out. Fewer responses show less of what is normal. */
const farOutShare = (responses: number): number => 0.04 + 3 / responses;

function findOutlier(
  { values }: Analysis,
  { ranges, vocabulary }: Familiarity
): string | undefined {
  const far = ranges.flatMap((range, index) => {
    if (!range) return [];
    const [low, high] = range;
    const distance = Math.max(low - values[index], values[index] - high) / (high - low);
    return distance > farOut ? { index, distance } : [];
  });
  if (far.length <= ranges.length * farOutShare(vocabulary.responses)) return undefined;
  const { index } = far.reduce((worst, next) => (next.distance > worst.distance ? next : worst));
  return `It is written unlike anything that the marker learned from, most of all in this: ${textIndices[index].label}.`;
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
  { vocabulary }: Familiarity
): ReferralReason | undefined {
  const content = listUses(words).filter(({ isContent }) => isContent);
  const { keys } = taskWordsOf(task);
  const unknown = content.filter(({ key }) => !vocabulary.counts[key] && !keys.has(key));
  const isNew = unknown.length > (1 - leastKnownShare) * content.length;
  if (content.length < fewestAnswerWords || !isNew) return undefined;
  return {
    code: 'unfamiliar',
    message: 'Most of its words are in neither the task nor any marked answer.',
    spans: unknown.map(({ places }) => ({
      start: words[places[0]].start,
      end: words[places[0]].end
    }))
  };
}
