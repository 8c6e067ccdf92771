import { hashText } from '../../random';
import type { Token } from '../../text/types';
import type { Cutter } from './phrases';

export function joinHashes(first: number, second: number): number {
  return (Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second) | 0;
}

/** Every run of up to `longest` tokens, each token standing as `formOf` gives it. */
export function runsOf(longest: number, formOf: (token: Token) => string): Cutter {
  return ({ tokens }, report) => {
    const hashes = tokens.map((token) =>
      hashText(token.kind === 'placeholder' ? '@' : formOf(token))
    );
    for (let first = 0; first < tokens.length; first++) {
      let term = 0;
      for (let last = first; last < Math.min(first + longest, tokens.length); last++) {
        term = joinHashes(term, hashes[last]);
        report(term, first, last);
      }
    }
  };
}
