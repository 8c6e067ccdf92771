import type { Task } from '../../task';
import { capitalise } from '../../text/capitalise';
import { perObject } from '../../text/remember';
import { isCommonName } from '../../text/terms';
import { isEndMark, tokenise } from '../../text/tokenise';
import type { Span, Token } from '../../text/types';
import { analyseText } from '../analyse';
import type { Analysis } from '../types';
import { textsOf } from './subject';
import { isGenotype, wordingKey } from './wording-key';

/** A letter goes by the word before it, which tells "plastic A" from "has a". */
function useOf(tokens: Token[], at: number): string {
  const { lower } = tokens[at];
  return lower.length === 1 ? `${tokens[at - 1]?.lower} ${lower}` : lower;
}

/** How the task most often writes each word inside a sentence, such as "Rose" or "mRNA". */
const spellingsIn = perObject((task: Task): Map<string, string> => {
  const tokens = tokenise(textsOf(task).join(' . '));
  const inside = [...tokens.keys()].filter((at) => tokens[at - 1]?.kind === 'word');
  const uses = Map.groupBy(inside, (at) => useOf(tokens, at));
  return new Map(
    uses.entries().map(([use, places]) => {
      const forms = Map.groupBy(places, (at) => tokens[at].text).entries();
      return [
        use,
        forms.reduce((best, next) => (next[1].length > best[1].length ? next : best))[0]
      ];
    })
  );
});

/** Puts back the capitals and the closing stop that a careful writer would give a wording key. */
function writeOut(task: Task, key: string): string {
  const text = key.replace(/@[a-z]+|\[[a-z_ ]+\d*\]/g, (redaction) => redaction.toUpperCase());
  const tokens = tokenise(text);
  let copy = '';
  let isFirst = true;
  tokens.forEach((token, at) => {
    const gap = text.slice(tokens[at - 1]?.end ?? 0, token.start);
    let word = token.text;
    if (token.kind === 'word' && !isGenotype(word)) {
      const usual = spellingsIn(task).get(useOf(tokens, at));
      if (usual?.toLowerCase() === word) word = usual;
      const isName = isCommonName(token) || /^i(?:'|$)/.test(token.lower);
      if (word === token.text && (isName || isFirst || gap === '\n')) word = capitalise(word);
    }
    isFirst = isEndMark(token) || (isFirst && token.kind === 'punctuation');
    copy += gap + word;
  });
  return isFirst ? copy : `${copy}.`;
}

/**
 * What a marker reads of a short answer. It is made from the wording key alone, so identical answers
 * cannot get different marks.
 */
export function fairCopyOf(task: Task, analysis: Analysis): Analysis {
  const copy = writeOut(task, wordingKey(analysis.text));
  return copy === analysis.text ? analysis : analyseText(copy);
}

/** Moves spans of a fair copy to the same words of the text that it was made from. */
export function spansAsWritten<Part extends Span>(
  spans: Part[],
  copy: string,
  written: string
): Part[] {
  if (copy === written) return spans;
  const lettersIn = (text: string) => text.matchAll(/[^\s\p{M}]\p{M}*/gu).toArray();
  const [from, to] = [lettersIn(copy), lettersIn(written)];
  return spans.flatMap((span) => {
    const own = to.filter((_, at) => from[at]?.index >= span.start && from[at].index < span.end);
    const [first, last] = [own[0], own.at(-1)];
    return last ? { ...span, start: first.index, end: last.index + last[0].length } : [];
  });
}
