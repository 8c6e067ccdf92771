import { findSlips } from './findings/find';
import { correctSpelling } from './spelling';
import { tagTerms } from './tag';
import { markMisspellings, setTag, splitTerms } from './terms';
import { splitSentences, tokenise } from './tokenise';
import type { Finding, ParsedText, Sentence, Token } from './types';

/** The costly steps of parsing. A cached analysis replays their results instead. */
export interface Parser {
  correct: (token: Token) => string | undefined;
  tag: (sentences: Sentence[]) => void;
  find: (text: string, sentences: Sentence[]) => Finding[];
}

export function parseWith(text: string, { correct, tag, find }: Parser): ParsedText {
  const tokens = tokenise(text);
  const sentences = splitSentences(text, tokens);
  markMisspellings(sentences, correct);
  const mainTerms = splitTerms(sentences);
  tag(sentences);
  for (const [token, term] of mainTerms) {
    setTag(token, term.tag);
    Object.assign(token, { lemma: term.lemma, form: term.form, entry: term.entry });
  }
  const words = tokens.filter(({ kind }) => kind === 'word');
  return { text, tokens, words, sentences, findings: find(text, sentences) };
}

function correctToken({ corrected }: Token): string {
  return corrected.endsWith("'s")
    ? `${correctSpelling(corrected.slice(0, -2))}'s`
    : correctSpelling(corrected);
}

/** Tokens, sentences, parts of speech and slips. The result depends on the text alone. */
export function parseText(text: string): ParsedText {
  return parseWith(text, { correct: correctToken, tag: tagTerms, find: findSlips });
}
