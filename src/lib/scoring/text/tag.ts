import { createRequire } from 'node:module';
import type winkNLP from 'wink-nlp';
import { once } from './remember';
import { setTag } from './terms';
import { isCapitalised } from './tokenise';
import type { Sentence, Token } from './types';

const tagger = once(() => {
  const require = createRequire(import.meta.url);
  return (require('wink-nlp') as typeof winkNLP)(require('wink-eng-lite-web-model'), ['pos']);
});

/**
 * wink learns every string that it meets, and odd ones change how it splits later texts. So it is
 * shown only dictionary words and stand-ins, which also keeps its memory and time in bounds.
 */
function standIn(term: Token, isFirst: boolean): string {
  const { kind, corrected, entry } = term;
  if (kind === 'number') return '7';
  if (kind === 'placeholder') return /^@(?:NUM|MONEY|PERCENT)/.test(term.text) ? '7' : 'John';
  if (kind !== 'word') return '.?!'.includes(corrected[0]) ? '.' : corrected === '"' ? '"' : ',';
  if (corrected === 'i') return 'I';
  if (corrected === "'s") return corrected;
  if (!entry.isSpelt) return entry.isName || isCapitalised(term) ? 'John' : 'thing';
  return !isFirst && entry.isName && isCapitalised(term) && !entry.isEasy ? 'John' : corrected;
}

export function tagTerms(sentences: Sentence[]): void {
  const shown: string[] = [];
  for (const { terms } of sentences)
    terms.forEach((term, at) => shown.push(standIn(term, at === 0)));
  const { its, readDoc } = tagger();
  const tokens = readDoc(shown.join(' ')).tokens();
  const tags = tokens.out(its.pos);
  // wink splits a few dictionary words, such as "wed", and then the two lists must be lined up.
  const values = tags.length === shown.length ? shown : tokens.out();
  let [next, at] = [0, 0];
  for (const { terms } of sentences) {
    for (const term of terms) {
      setTag(
        term,
        term.kind === 'punctuation' ? 'PUNCT' : term.kind === 'other' ? 'SYM' : tags[at]
      );
      for (let left = shown[next++].length; left > 0 && at < values.length;)
        left -= values[at++].length;
    }
  }
}
