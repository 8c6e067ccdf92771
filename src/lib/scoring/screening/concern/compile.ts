import { setFlagsFromString } from 'node:v8';

function gapOf(words: number): string {
  return `(?:'\\w\\w?)? +(?:[\\w'@-]+ +){0,${words}}`;
}

/** A gap is a bounded number of words, so the time taken stays linear in the text. */
export function compile(phrases: string[], flags = ''): RegExp {
  const source = phrases
    .join('|')
    .replaceAll(/\n\s*/g, '')
    .replaceAll("'", "'?")
    .replaceAll(/ (?!\?)/g, ' +')
    .replaceAll('~', gapOf(3))
    .replaceAll('…', gapOf(9));
  return new RegExp(`\\b(?=\\w)(?:${source})\\b`, flags);
}

/**
 * V8 polishes bytecode for a pattern's first search, and drops it for machine code at the second. For
 * patterns this long the polish takes 60 ms in every thread, so the first search is made without it.
 * The setting is then put back, as Node ignores its own code cache while any setting is changed.
 */
export function warmUp(patterns: RegExp[]): void {
  setFlagsFromString('--no-regexp-peephole-optimization');
  for (const pattern of patterns) for (const text of ['', ' ']) pattern.test(text);
  setFlagsFromString('--regexp-peephole-optimization');
}
