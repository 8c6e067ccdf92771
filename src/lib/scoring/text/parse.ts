import { findSlips } from './findings/find';
import { correctInContext } from './spelling';
import { tagTerms } from './tag';
import { markMisspellings, setRole, splitTerms, type Corrector } from './terms';
import { splitSentences, tokenise } from './tokenise';
import type { Finding, ParsedText, Sentence } from './types';

/** The costly steps of parsing. A cached analysis replays their results instead. */
export interface Parser {
  correct: Corrector;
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
    token.entry = term.entry;
    setRole(token, term.role);
  }
  const words = tokens.filter(({ kind }) => kind === 'word');
  return { text, tokens, words, sentences, findings: find(text, sentences) };
}

/** Tokens, sentences, parts of speech and slips. The result depends on the text alone. */
export function parseText(text: string): ParsedText {
  return parseWith(text, { correct: correctInContext, tag: tagTerms, find: findSlips });
}
