/** Items written as one string, apart by white space. `_` stands for a space inside an item. */
export function wordList(words: string): string[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));
}

export function wordSet(words: string): Set<string> {
  return new Set(wordList(words));
}

/** Pairs written as `key:value`. */
export function wordMap(pairs: string): Map<string, string> {
  return new Map(wordList(pairs).map((pair) => pair.split(':') as [string, string]));
}
