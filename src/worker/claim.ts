/** Texts that several threads work through together. */
export interface Batch {
  texts: string[];
  /** In shared memory: the position of the first text that no thread has taken. */
  next: Int32Array;
}

/** Takes one text at a time, so that a thread which starts late or runs slowly holds nobody up. */
export function* claimTexts<Result>(
  { texts, next }: Batch,
  work: (text: string) => Result
): Generator<[number, Result]> {
  for (let at = Atomics.add(next, 0, 1); at < texts.length; at = Atomics.add(next, 0, 1)) {
    yield [at, work(texts[at])];
  }
}
