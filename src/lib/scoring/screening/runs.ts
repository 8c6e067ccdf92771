import { hashText } from '../random';
import type { Span } from '../text/types';
import { joinSpans } from './stretch';

/** A text's words as hashes with their places: all that comparing wording needs. */
export interface Wording {
  hashes: number[];
  starts: number[];
  ends: number[];
}

/** Needs no lexicon, so a prompt, a source and a classmate's text are all cut in the same way. */
export function wordingOf(text: string): Wording {
  const wording: Wording = { hashes: [], starts: [], ends: [] };
  const word = /[\p{L}\p{N}]+/gu;
  for (let match = word.exec(text); match; match = word.exec(text)) {
    wording.hashes.push(hashText(match[0].toLowerCase()));
    wording.starts.push(match.index);
    wording.ends.push(word.lastIndex);
  }
  return wording;
}

/** A hash of each run of `length` words, by its first word. 30 bits keep it a small integer. */
export function runsOf({ hashes }: Wording, length: number): Int32Array {
  const runs = new Int32Array(Math.max(0, hashes.length - length + 1));
  for (let first = 0; first < runs.length; first++) {
    let hash = 0;
    for (let at = first; at < first + length; at++) {
      hash = Math.imul(hash ^ hashes[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    runs[first] = hash >>> 2;
  }
  return runs;
}

/** 1 for each word inside a run that passes the test. */
export function coverRuns(
  wording: Wording,
  length: number,
  test: (run: number) => boolean
): Uint8Array {
  const covered = new Uint8Array(wording.hashes.length);
  const runs = runsOf(wording, length);
  for (let first = 0; first < runs.length; first++) {
    if (test(runs[first])) covered.fill(1, first, first + length);
  }
  return covered;
}

/** The stretches of text that the covered words make up. */
export function spansOf({ starts, ends }: Wording, covered: Uint8Array): Span[] {
  const words = starts.map((start, at) => ({ start, end: ends[at] }));
  return joinSpans(words, (at) => covered[at] === 1);
}
