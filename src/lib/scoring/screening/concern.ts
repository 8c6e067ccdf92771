import type { Span } from '../text/types';
import { concernHints, concernPhrases } from './concern-phrases';
import type { ReferralReason } from './types';

/** Hints count together when they lie within this many characters. */
const hintReach = 200;

/** Every gap is bounded, so the time taken stays linear in the text. */
function compile([name, phrases]: [string, string[]]): { name: string; pattern: RegExp } {
  const source = phrases
    .join('|')
    .replaceAll("'", "['’‘`]?")
    .replaceAll(' ?', '\\s?')
    .replaceAll(' ', '[\\s,]{1,6}')
    .replaceAll('~', "(?:['’]\\w{1,2})?[\\s,]{1,6}(?:[\\w'’@-]{1,20}[\\s,]{1,6}){0,3}");
  return { name, pattern: new RegExp(`\\b(?:${source})\\b`, 'gi') };
}

const phrases = Object.entries(concernPhrases).map(compile);
const hints = Object.entries(concernHints).map(compile);
const list = new Intl.ListFormat('en-GB');

function findAll(text: string, patterns: typeof phrases): (Span & { name: string })[] {
  const found = [];
  for (const { name, pattern } of patterns) {
    // matchAll would copy the pattern, which costs more than the search.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      found.push({ name, start: match.index, end: pattern.lastIndex });
    }
  }
  return found.sort((first, second) => first.start - second.start);
}

function findPairedHints(text: string): Span[] {
  const found = findAll(text, hints);
  const isPair = (at: number): boolean =>
    at > 0 &&
    at < found.length &&
    found[at].name !== found[at - 1].name &&
    found[at].start - found[at - 1].end <= hintReach;
  return found.filter((_, at) => isPair(at) || isPair(at + 1));
}

/**
 * A possible disclosure of harm. It is a best effort: it matches phrases, so it misses what is only
 * implied and cannot tell a story from life. It needs no lexicon, and is quick enough for a request.
 */
export function findConcern(text: string): ReferralReason | undefined {
  const stated = findAll(text, phrases);
  const evidence = stated.length > 0 ? stated : findPairedHints(text);
  if (evidence.length === 0) return undefined;
  const about = list.format(new Set(stated.map(({ name }) => name))) || 'harm or distress';
  return {
    code: 'concern',
    message: `It may be about ${about}. Please read it yourself, as this check cannot tell a story from life.`,
    spans: evidence.map(({ start, end }) => ({ start, end }))
  };
}
