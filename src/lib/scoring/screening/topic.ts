import { clamp, dot, mean, quantile, variance } from '../statistics';
import type { Task } from '../task';
import type { ParsedText, Span, Token } from '../text/types';
import { measureParts, readAgainst, topicSigns, type Part, type Reading } from './signs';
import { taskWordsOf } from './task-words';
import type { ReferralReason } from './types';
import { learnVocabulary, type Vocabulary } from './vocabulary';

/** A weighted sum of signs, scaled to one task, and the sum past which a text is referred. */
export interface Gauge {
  weights: number[];
  /** The sum for a usual essay, from which the limit is counted. */
  base: number;
  limit: number;
}

export interface TopicGauges {
  offTopic: Gauge;
  padded: Gauge;
}

/**
 * The weights apply to signs in standard deviations of the class's own, which is what lets one set
 * serve every task. They were fitted by logistic regression: see docs/referrals.md. `limit` is the
 * sum that usually refers the given share of honest essays.
 */
const settings = {
  offTopic: {
    weights: [-1.32, -1.46, -0.2, 0.5],
    spreads: [0.2, 0.55, 0.12, 0.055],
    limit: 5.3,
    referred: 0.018
  },
  padded: {
    weights: [-2.54, -0.81, 0.67, -0.36, -0.97, -1.01, 0.62, -0.24, 0.35],
    spreads: [0.27, 0.27, 0.085, 0.15, 0.11, 0.21, 0.05, 0.5, 0.44],
    limit: 11.7,
    referred: 0.012
  }
};
/** With no class to compare with, a part is set only against the rest and the prompt. */
const paddedAlone: Gauge = {
  weights: [-3.22, -5.47, 3.38, 0, -4.88, -13.74, 0, 0.05, 0.76],
  base: 0,
  limit: -3.6
};
/** Padding is mostly added at one end. */
const edgeWeight = 2.5;
/** The usual spreads and the usual limit count as this many essays beside the class's own. */
const spreadPrior = 20;
const limitPrior = 150;
const fewestEssays = 8;
const mostEssays = 500;
const fewestWords = { offTopic: 30, padded: 50, paddedAlone: 150 };

/** A shorter essay lacks the topic's words by chance, so its signs count for less. */
const fullEvidenceWords = 100;
/** An essay much longer than the class's had every chance to use them, so its signs count for more. */
const longEssay = { from: 1.5, to: 4 };

type Weighing = Omit<Gauge, 'limit'>;

function weighTopic(reading: Reading, { weights, base }: Weighing): number {
  const short = Math.min(reading.words.length / fullEvidenceWords, 1);
  const long = clamp(reading.relativeLength, longEssay.from, longEssay.to) / longEssay.from;
  return (dot(topicSigns(reading), weights) - base) * Math.sqrt(short * long);
}

function weighPart({ signs, isAtEdge }: Part, { weights, base }: Weighing): number {
  return dot(signs, weights) - base + (isAtEdge ? edgeWeight : 0);
}

function calibrate(
  setting: typeof settings.offTopic,
  essays: number,
  signs: number[][],
  weighEssays: (weighing: Weighing) => number[]
): Gauge {
  const columns = setting.weights.map((_, at) => signs.map((row) => row[at]));
  const weights = columns.map((column, at) => {
    const pooled = essays * variance(column) + spreadPrior * setting.spreads[at] ** 2;
    return setting.weights[at] / Math.sqrt(pooled / (essays + spreadPrior));
  });
  const base = dot(weights, columns.map(mean));
  const sums = Float64Array.from(weighEssays({ weights, base })).sort();
  // Few essays give a loose idea of the spread, so more room is left.
  const usual = setting.limit * (1 + 3 / essays);
  const own = quantile(sums, 1 - setting.referred);
  return { weights, base, limit: (limitPrior * usual + essays * own) / (limitPrior + essays) };
}

/** Null when there are too few essays to say what is usual. */
export function learnGauges(
  task: Task,
  essays: Token[][],
  vocabulary: Vocabulary
): TopicGauges | null {
  const readings = essays
    .filter((words) => words.length >= fewestWords.padded)
    .slice(0, mostEssays)
    .map((words) => readAgainst(words, vocabulary, taskWordsOf(task).keys, true));
  if (readings.length < fewestEssays) return null;

  const topics = readings.map(topicSigns);
  const parts = readings.map(measureParts);
  return {
    offTopic: calibrate(settings.offTopic, readings.length, topics, (weighing) =>
      readings.map((reading) => weighTopic(reading, weighing))
    ),
    padded: calibrate(
      settings.padded,
      readings.length,
      parts.flat().map(({ signs }) => signs),
      (weighing) => parts.map((own) => Math.max(...own.map((part) => weighPart(part, weighing))))
    )
  };
}

/** The words that a text dwells on and the class does not, which show what it is about instead. */
function strangeThemes({ words, uses, standings }: Reading): Token[][] {
  return uses
    .filter(
      ({ isContent, general }, at) => isContent && general < 3e-4 && standings[at].reach < 0.1
    )
    .filter(({ places }) => places.length > 1)
    .sort((first, second) => second.places.length - first.places.length)
    .slice(0, 4)
    .map(({ places }) => places.map((place) => words[place]));
}

function findOffTopic(reading: Reading, gauge: Gauge): ReferralReason | undefined {
  if (weighTopic(reading, gauge) <= gauge.limit) return undefined;
  return {
    code: 'off-topic',
    message: 'It may be off topic: it has few of the words that the marked responses share.',
    spans: strangeThemes(reading)
      .flat()
      .map(({ start, end }) => ({ start, end }))
      .sort((first, second) => first.start - second.start)
  };
}

/** The sentences that lie mostly inside a span, or the span itself when there are none. */
function snapToSentences({ sentences }: ParsedText, span: Span): Span {
  const inside = sentences.filter(
    ({ start, end }) => Math.min(end, span.end) - Math.max(start, span.start) > (end - start) / 2
  );
  if (inside.length === 0 || inside.length === sentences.length) return span;
  return { start: inside[0].start, end: inside[inside.length - 1].end };
}

function findPadded(text: ParsedText, reading: Reading, gauge: Gauge): ReferralReason | undefined {
  const parts = measureParts(reading);
  const sums = parts.map((part) => weighPart(part, gauge));
  const highest = Math.max(...sums);
  if (highest <= gauge.limit) return undefined;
  const { first, last } = parts[sums.indexOf(highest)];
  return {
    code: 'padded',
    message: 'Part of it may be padding: it seems to have little to do with the task or the rest.',
    spans: [snapToSentences(text, { start: text.words[first].start, end: text.words[last].end })]
  };
}

/** Whether an essay, or a part of it, strays from what the class wrote about. */
export function findStraying(
  task: Task,
  text: ParsedText,
  vocabulary: Vocabulary,
  gauges: TopicGauges
): ReferralReason | undefined {
  if (text.words.length < fewestWords.offTopic) return undefined;
  const reading = readAgainst(text.words, vocabulary, taskWordsOf(task).keys);
  const offTopic = findOffTopic(reading, gauges.offTopic);
  if (offTopic || text.words.length < fewestWords.padded) return offTopic;
  return findPadded(text, reading, gauges.padded);
}

const noVocabulary = learnVocabulary([]);

export function findPaddedAlone(task: Task, text: ParsedText): ReferralReason | undefined {
  if (text.words.length < fewestWords.paddedAlone) return undefined;
  const reading = readAgainst(text.words, noVocabulary, taskWordsOf(task).keys);
  return findPadded(text, reading, paddedAlone);
}
