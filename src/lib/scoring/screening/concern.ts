import { listed } from '../../wording';
import { once } from '../text/remember';
import type { Span } from '../text/types';
import { compile } from './concern/compile';
import { concernCues, harmless, type Cue } from './concern/cues';
import { concernHints } from './concern/hints';
import { concernPhrases } from './concern/phrases';
import type { ReferralReason } from './types';

/** Hints count together when they lie within this many characters. */
const hintReach = 200;
const cueReach = 80;

/** Lower-case ASCII with the same offsets, which patterns search about twice as fast. */
function plainly(text: string): string {
  const ascii = text
    .replace(/[’‘`]/g, "'")
    .replace(/[^\S ]|,/g, ' ')
    .replace(/[^ -~]/g, '#');
  return Buffer.from(ascii.toLowerCase(), 'latin1').toString('latin1');
}

interface Search {
  name: string;
  pattern: RegExp;
}

function searchesFor(phrases: Record<string, string[]>): Search[] {
  return Object.entries(phrases).map(([name, some]) => ({ name, pattern: compile(some, 'g') }));
}

function cuesFor(name: string, some: Cue[]) {
  return {
    // One search for all of a kind's phrases spares most texts a search for each.
    any: compile(some.map(([phrase]) => phrase)),
    each: once(() =>
      some.map(([phrase, ...company]) => ({
        name,
        pattern: compile([phrase], 'g'),
        company: company.map((other) => compile([other]))
      }))
    )
  };
}

const searches = once(() => ({
  phrases: searchesFor(concernPhrases),
  cues: Object.entries(concernCues).map(([name, some]) => cuesFor(name, some)),
  anyHint: compile(Object.values(concernHints).flat()),
  hints: searchesFor(concernHints)
}));
const harmlessSetting = compile([harmless]);

type Found = Span & { name: string };

function findAll(text: string, sought: Search[]): Found[] {
  const found = [];
  for (const { name, pattern } of sought) {
    // matchAll would copy the pattern, which costs more than the search.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      found.push({ name, start: match.index, end: pattern.lastIndex });
    }
  }
  return found.sort((first, second) => first.start - second.start);
}

/** The sentence about a span, cut short where a child has used no full stops. */
function sentenceAbout(text: string, { start, end }: Span): string {
  const before = text
    .slice(Math.max(0, start - cueReach), start)
    .split(/[.!?]/)
    .at(-1);
  const [after] = text.slice(end, end + cueReach).split(/[.!?]/, 1);
  return before + text.slice(start, end) + after;
}

function findCues(text: string): Found[] {
  const possible = searches().cues.flatMap(({ any, each }) => (any.test(text) ? each() : []));
  return possible.flatMap((cue) =>
    findAll(text, [cue]).filter((span) => {
      const sentence = sentenceAbout(text, span);
      return cue.company.every((other) => other.test(sentence)) && !harmlessSetting.test(sentence);
    })
  );
}

function findPairedHints(text: string): Span[] {
  const { anyHint, hints } = searches();
  const found = anyHint.test(text) ? findAll(text, hints) : [];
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
export function findConcern(written: string): ReferralReason | undefined {
  const text = plainly(written);
  const outright = findAll(text, searches().phrases);
  const stated = outright.length > 0 ? outright : findCues(text);
  const evidence = stated.length > 0 ? stated : findPairedHints(text);
  if (evidence.length === 0) return undefined;
  const kinds = new Set(stated.map(({ name }) => name));
  const about = listed([...kinds]) || 'harm or distress';
  return {
    code: 'concern',
    message: `It may be about ${about}. Please read it yourself, as this check cannot tell a story from life.`,
    spans: evidence.map(({ start, end }) => ({ start, end }))
  };
}
