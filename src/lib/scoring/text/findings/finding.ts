import { capitalise } from '../capitalise';
import { isCapitalised } from '../tokenise';
import type { Finding, Token } from '../types';
import type { FindingName } from './kinds';

/** A finding on one word. The word that mends it takes its capital and, unless it replaces the whole, its "n't". */
export function atWord(term: Token, kind: FindingName, meant?: string, isWhole = false): Finding {
  const { start, end, lower } = term;
  const isPiece = !isWhole && lower.includes("'") && !term.corrected.includes("'");
  const isNegative = !isWhole && /n'?t$/.test(lower) && /^(?:do|be|have)$/.test(term.lemma);
  if (meant === undefined || (isPiece && !isNegative) || (isNegative && meant === 'am'))
    return { start, end, kind };
  const word = isNegative ? `${meant}n't` : meant;
  return { start, end, kind, replacement: isCapitalised(term) ? capitalise(word) : word };
}
