import type { TaskKind } from '../task';
import type { ParsedText, Span } from '../text/types';
import { isUnknown } from './language';
import { joinSpans, spanOfStretch, strongestStretch } from './stretch';
import type { ReferralReason } from './types';
import { isSmallWord, measureDisorder } from './word-order';

/** Evidence is the log of the odds against real sentences. A short answer may rightly be a list. */
const limits = {
  essay: { fewestWords: 5, shuffled: 1.5, list: 7, listInside: 9 },
  'short-answer': { fewestWords: 3, shuffled: 5, list: 5.4, listInside: 9 }
};
const shuffledInside = 14;
/** The share of words that are small words, in the tersest prose and in a list. */
const smallShare = { prose: 0.4, list: 0.05 };
const gibberishShare = 0.6;

function nonsense(message: string, spans: Span[]): ReferralReason {
  return { code: 'nonsense', message, spans };
}

function findGibberish(kind: TaskKind, { words, tokens }: ParsedText): ReferralReason | undefined {
  if (kind === 'essay' && tokens.length >= 20 && words.length < 0.3 * tokens.length) {
    return nonsense('It is mostly numbers or symbols.', []);
  }
  // A formula is made of letters that spell nothing.
  if (kind === 'short-answer' && tokens.some((token) => token.kind === 'number')) return undefined;
  const count = words.filter(isUnknown).length;
  if (count < limits[kind].fewestWords || count < gibberishShare * words.length) return undefined;
  const spans = joinSpans(words, (at) => isUnknown(words[at]));
  return nonsense('Most of it is not made of English words.', spans);
}

function findList(kind: TaskKind, { words }: ParsedText): ReferralReason | undefined {
  const { prose, list } = smallShare;
  const [small, other] = [Math.log(list / prose), Math.log((1 - list) / (1 - prose))];
  const stretch = strongestStretch(words.map((word) => (isSmallWord(word) ? small : other)));
  const isMost = stretch.last - stretch.first + 1 > 0.8 * words.length;
  if (stretch.evidence < limits[kind][isMost ? 'list' : 'listInside']) return undefined;
  const message = `${isMost ? 'It' : 'Part of it'} reads as a list of words, not as sentences.`;
  return nonsense(message, [spanOfStretch(words, stretch)]);
}

function findShuffled(kind: TaskKind, { tokens }: ParsedText): ReferralReason | undefined {
  const { whole, worst } = measureDisorder(tokens);
  const isWhole = whole > limits[kind].shuffled;
  if (!isWhole && worst.evidence < shuffledInside) return undefined;
  const message = `${isWhole ? 'Its words' : 'The words in part of it'} are out of order. They may be shuffled, or by a beginner in English.`;
  return nonsense(message, [spanOfStretch(tokens, worst)]);
}

export function findNonsense(kind: TaskKind, text: ParsedText): ReferralReason | undefined {
  return findGibberish(kind, text) ?? findList(kind, text) ?? findShuffled(kind, text);
}
