import { pairCount, pairStrength } from '../text/pairs';
import { parseText } from '../text/parse';
import { hashWord } from '../text/table-file';
import type { ParsedText, Token } from '../text/types';
import { textVector } from '../text/vectors';
import { taskIndices, textIndices } from './catalogue';
import type { Analysis, WordPair } from './types';

/** Raise it when a change to parsing, the lexicon or a measure changes any index's value. */
const revision = 4;

const names = [...textIndices, ...taskIndices].map(({ name }) => name).join();

/** Cached analyses and trained markers hold good only for the version that made them. */
export const indexSetVersion: string = `${revision}.${hashWord(names).toString(36)}`;

const measures = textIndices.map(({ measure }) => measure);

const canPair = ({ kind, role, entry, isMisspelt }: Token) =>
  kind === 'word' && entry.isSpelt && role !== 'name' && !isMisspelt;

function findPairs({ sentences }: ParsedText): WordPair[] {
  const pairs: WordPair[] = [];
  for (const { terms } of sentences) {
    for (let at = 1; at < terms.length; at++) {
      const [first, second] = [terms[at - 1], terms[at]];
      if (!canPair(first) || !canPair(second)) continue;
      const count = pairCount(first.entry, second.entry);
      pairs.push({
        first,
        second,
        count,
        strength: pairStrength(first.entry, second.entry, count)
      });
    }
  }
  return pairs;
}

export function analyseText(text: string): Analysis {
  const parsed = parseText(text);
  const { tokens, words, sentences, findings } = parsed;
  const sentenceVectors = sentences.map((sentence) => textVector(sentence.tokens));
  const reading = {
    text,
    tokens,
    words,
    sentences,
    findings,
    sentenceVectors,
    pairs: findPairs(parsed)
  };
  const values = new Float32Array(textIndices.length);
  for (let at = 0; at < values.length; at++) values[at] = measures[at](reading);
  return { ...parsed, values };
}
