import { dot } from '../../statistics';
import type { Task } from '../../task';
import type { ParsedText, Span } from '../../text/types';
import { weigh, type Gauge, type Signs, type TopicGauges } from './gauges';
import { measureParts } from './part-signs';
import { profileOf, type Profile } from './profile';
import { learnBackground, readAgainst, type Background, type Reading } from './reading';
import { topicSigns } from './signs';
import fitted from './weights.json';
import type { ReferralReason } from '../types';

export const fewestWords = { offTopic: 30, padded: 50, paddedAlone: 150 };
export const noBackground: Background = learnBackground([]);

export function signsOf(task: Task, profile: Profile, background: Background): Signs {
  const reading = readAgainst(task, profile, background);
  return { topic: topicSigns(reading), parts: measureParts(reading).map(({ signs }) => signs) };
}

/** How far a text lies past a gauge's limit, in log odds, and the reason to give if it does. */
interface Suspicion {
  excess: number;
  explain: () => ReferralReason;
}

/** A theme is no everyday word, and under a tenth of the class use it. */
const theme = { mostGeneral: 3e-4, leastStrangeness: Math.log(10), mostShown: 4 };

/** The words that a text dwells on and the class does not, which show what it is about instead. */
function strangeThemes({ text, uses, useAt, standings }: Reading): Span[] {
  const shown = uses
    .filter((_, at) => standings[at].strangeness > theme.leastStrangeness)
    .filter(
      ({ isContent, word, count }) => isContent && word.general < theme.mostGeneral && count > 1
    )
    .sort((first, second) => second.count - first.count)
    .slice(0, theme.mostShown);
  return text.words
    .filter((_, at) => shown.includes(uses[useAt[at]]))
    .map(({ start, end }) => ({ start, end }));
}

function suspectOffTopic(reading: Reading, { weights, limit }: Gauge): Suspicion {
  const explain = (): ReferralReason => {
    const spans = strangeThemes(reading);
    const themes = spans.length > 0 ? ', few of which use the highlighted words' : '';
    const message = `It may be on another subject. It has little in common with the other responses${themes}.`;
    return { code: 'off-topic', message, spans };
  };
  return { excess: dot(topicSigns(reading), weights) - limit, explain };
}

/** The sentences that lie mostly inside a span, or the span itself when there are none. */
function snapToSentences({ sentences }: ParsedText, span: Span): Span {
  const inside = sentences.filter(
    ({ start, end }) => Math.min(end, span.end) - Math.max(start, span.start) > (end - start) / 2
  );
  if (inside.length === 0 || inside.length === sentences.length) return span;
  return { start: inside[0].start, end: inside[inside.length - 1].end };
}

function suspectPadding(reading: Reading, { weights, limit }: Gauge): Suspicion {
  const { text } = reading;
  const parts = measureParts(reading);
  const rows = parts.map(({ signs }) => signs);
  const explain = (): ReferralReason => {
    const sums = rows.map((signs) => dot(signs, weights));
    let { first, last } = parts[sums.indexOf(Math.max(...sums))];
    // With no class to say which half is the stranger, the later is likelier to have been added.
    if (reading.background === noBackground && first === 0 && last > text.words.length / 3) {
      [first, last] = [last + 1, text.words.length - 1];
    }
    return {
      code: 'padded',
      message: 'It may be padded: the highlighted part seems to have little to do with the rest.',
      spans: [snapToSentences(text, { start: text.words[first].start, end: text.words[last].end })]
    };
  };
  return { excess: weigh(rows, weights) - limit, explain };
}

/** Heavy padding makes a whole essay look off topic too, so only the stronger suspicion is given. */
function strongest(...suspicions: Suspicion[]): ReferralReason | undefined {
  const { excess, explain } = suspicions.reduce((best, next) =>
    next.excess > best.excess ? next : best
  );
  return excess > 0 ? explain() : undefined;
}

/** Whether an essay, or a part of it, strays from what the class wrote about. */
export function findStraying(
  task: Task,
  text: ParsedText,
  background: Background,
  gauges: TopicGauges
): ReferralReason | undefined {
  if (text.words.length < fewestWords.offTopic) return undefined;
  const reading = readAgainst(task, profileOf(text), background);
  const offTopic = suspectOffTopic(reading, gauges.offTopic);
  if (text.words.length < fewestWords.padded) return strongest(offTopic);
  return strongest(offTopic, suspectPadding(reading, gauges.padded));
}

export function findPaddedAlone(task: Task, text: ParsedText): ReferralReason | undefined {
  if (text.words.length < fewestWords.paddedAlone) return undefined;
  return strongest(
    suspectPadding(readAgainst(task, profileOf(text), noBackground), fitted.paddedAlone)
  );
}
