import type { Entry } from './types';

/** Memoises a pure function of a word. The store is emptied when full, so that a server stays small. */
export function remember<Result>(
  compute: (word: string) => Result,
  capacity = 20_000
): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => {
    const known = results.get(word);
    if (known !== undefined) return known;
    if (results.size >= capacity) results.clear();
    const result = compute(word);
    if (word.length <= 64) results.set(word, result);
    return result;
  };
}

/** Memoises a function of an object, such as a task or a model, for as long as that object lives. */
export function perObject<Key extends object, Result>(
  compute: (key: Key) => Result
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => results.getOrInsertComputed(key, compute);
}

/** Puts off work until it is first needed. */
export function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}

/** Rarer words than this seldom come back, and are not worth a server's memory. */
const mostRanks = 2 ** 15;

/** Memoises a function of a common word's entry. Ranks are quicker to look up than strings. */
export function perEntry<Result>(compute: (entry: Entry) => Result): (entry: Entry) => Result {
  const results = new Array<Result | undefined>(mostRanks);
  return (entry) => {
    const { rank } = entry;
    return rank > 0 && rank < mostRanks ? (results[rank] ??= compute(entry)) : compute(entry);
  };
}
