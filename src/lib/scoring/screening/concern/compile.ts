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
