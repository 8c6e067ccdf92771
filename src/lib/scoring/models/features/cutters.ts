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

/** Every run of letters within a word, counting its edges, from `shortest` to `longest`. */
export function lettersOf(shortest: number, longest: number): Cutter {
  return ({ tokens }, report) => {
    tokens.forEach(({ kind, lower }, at) => {
      if (kind !== 'word' && kind !== 'number') return;
      for (let start = -1; start + shortest <= lower.length + 1; start++) {
        const end = Math.min(start + longest, lower.length + 1);
        let term = 0x811c9dc5 | 0;
        for (let place = start; place < end; place++) {
          const code = place < 0 || place === lower.length ? 32 : lower.charCodeAt(place);
          term = Math.imul(term ^ code, 0x01000193);
          if (place - start + 1 >= shortest) report(term, at, at);
        }
      }
    });
  };
}
