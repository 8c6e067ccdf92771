import type { Finding, Sentence } from '../types';
import { findClauseSlips, isToldInPast } from './clause-slips';
import { grammarRules } from './grammar-rules';
import { findMechanics, findUnpairedQuotation } from './mechanics';
import { patternFinder } from './patterns';
import { wordRules } from './word-rules';

const findPatterns = patternFinder([...wordRules, ...grammarRules]);

/** In the order of the text. Where two rules blame the same words, only the first is kept. */
export function findSlips(text: string, sentences: Sentence[]): Finding[] {
  const findings: Finding[] = [];
  const isStory = isToldInPast(sentences);
  for (const sentence of sentences) {
    findPatterns(sentence, findings);
    findMechanics(text, sentence, findings);
    findClauseSlips(sentence, isStory, findings);
  }
  findUnpairedQuotation(sentences, findings);
  findings.sort((first, second) => first.start - second.start || first.end - second.end);
  return findings.filter(({ start, end, kind }, at) => {
    const [before, after] = [findings[at - 1], findings[at + 1]];
    // A mixed-up word, such as "it's" for "its", only seems to start a new clause.
    if (kind === 'run-on' && after?.kind === 'confusion' && after.start < end) return false;
    return before?.start !== start || before.end !== end;
  });
}
