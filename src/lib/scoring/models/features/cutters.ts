import type { Analysis } from '../../indices/types';
import { hashText } from '../../random';
import type { Token } from '../../text/types';

/** Reports each term of a text as a 32-bit hash, with the first and last tokens that it covers. */
export type Cutter = (
  analysis: Analysis,
  report: (term: number, first: number, last: number) => void
) => void;

export function joinHashes(first: number, second: number): number {
  return (Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second) | 0;
}

/** As signed integers, which need no memory of their own. All redactions are alike. */
export function hashTokens(tokens: Token[], formOf: (token: Token) => string): number[] {
  return tokens.map((token) => hashText(token.kind === 'placeholder' ? '@' : formOf(token)) | 0);
}

/** Every run of up to `longest` tokens, each token standing as `formOf` gives it. */
export function runsOf(longest: number, formOf: (token: Token) => string): Cutter {
  return ({ tokens }, report) => {
    const hashes = hashTokens(tokens, formOf);
    for (let first = 0; first < tokens.length; first++) {
      let term = 0;
      for (let last = first; last < Math.min(first + longest, tokens.length); last++) {
        term = joinHashes(term, hashes[last]);
        report(term, first, last);
      }
    }
  };
}
