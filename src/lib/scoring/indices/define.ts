import type { ParsedText, Span } from '../text/types';
import type { Family, IndexDefinition, IndexDescription, Skill, Topic } from './types';

/** A definition before its family adds what follows from the rest. */
export type Draft<Definition = IndexDefinition> = Omit<Definition, 'family' | 'skill' | 'advice'>;

export function defineFamily<Own extends Draft<IndexDescription>>(
  family: Family,
  drafts: Own[]
): (Own & IndexDescription)[] {
  return drafts.map((draft) => ({
    ...draft,
    name: `${family}.${draft.name.replaceAll(' ', '-')}`,
    family,
    skill: draft.topic.skill,
    advice: draft.topic.advice?.text,
    prior: draft.prior ?? draft.rule
  }));
}

/** The topic of how often something is used, named by a plural such as "adverbs". */
export function usage(skill: Skill, things: string, advice?: Topic['advice']): Topic {
  return { skill, high: `More ${things} than usual`, low: `Fewer ${things} than usual`, advice };
}

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : NaN;
}

/** The first of the longest lists, or an empty one. */
export function longestOf<Item>(lists: Iterable<Item[]>): Item[] {
  return [...lists].reduce((best, next) => (next.length > best.length ? next : best), []);
}

/** Work that many indices share is done once for the text in hand. */
export function perText<Result>(
  compute: (text: ParsedText) => Result
): (text: ParsedText) => Result {
  let lastTokens: unknown;
  let lastResult: Result;
  return (text) => {
    if (lastTokens !== text.tokens) {
      lastResult = compute(text);
      lastTokens = text.tokens;
    }
    return lastResult;
  };
}

/** Places in a text, by what was found there. */
export class Sightings {
  readonly #places = new Map<string, Span[]>();

  note(key: string, span: Span): void {
    const places = this.#places.get(key);
    if (places) places.push(span);
    else this.#places.set(key, [span]);
  }

  count(key: string): number {
    return this.#places.get(key)?.length ?? 0;
  }

  of(key: string): Span[] {
    return this.#places.get(key) ?? [];
  }
}

type Measured = Pick<IndexDefinition, 'measure' | 'locate'>;

export function perHundredWords(sight: (text: ParsedText) => Sightings, key: string): Measured {
  return {
    measure: (text) => ratio(100 * sight(text).count(key), text.words.length),
    locate: (text) => sight(text).of(key)
  };
}

export function perSentence(sight: (text: ParsedText) => Sightings, key: string): Measured {
  return {
    measure: (text) => ratio(sight(text).count(key), text.sentences.length),
    locate: (text) => sight(text).of(key)
  };
}
