import { vectorSize } from '../../text/vectors';
import { wordSet } from '../../text/word-list';
import type { Reading } from './reading';
import { addMeaning } from '../vocabulary';

export const blockCount = 12;

/** A text cut into blocks. Each list has the running totals at the start of every block, and at the end. */
export interface Blocks {
  /** Positions among the text's words. */
  starts: number[];
  /** 1 for each word that opens a sentence. */
  opens: Uint8Array;
  /** Of each of the reading's uses. */
  counts: Int32Array[];
  meanings: Float32Array[];
  /** Of each habit: sentences, misspellings, verbs in the past tense, commas and plurals. */
  habits: number[][];
}

const pastAuxiliaries = wordSet("was were had did didn't");

function findOpenings({ text: { words, sentences } }: Reading): Uint8Array {
  const opens = new Uint8Array(words.length);
  let at = 0;
  for (const { start } of sentences) {
    while (at < words.length && words[at].start < start) at++;
    opens[at] = 1;
  }
  return opens;
}

/** Even cuts, each moved to the start of a sentence if one is within half a block. */
function placeStarts(opens: Uint8Array): number[] {
  const size = opens.length / blockCount;
  const starts = [0];
  for (let block = 1; block < blockCount; block++) {
    let start = Math.round(block * size);
    for (let away = 0; away + 1 <= size / 2; away++) {
      if (!opens[start + away] && !opens[start - away]) continue;
      start += opens[start + away] ? away : -away;
      break;
    }
    starts.push(start);
  }
  return [...starts, opens.length];
}

/** Rows of one buffer, as making many small typed arrays is slow. */
function rowsOf<Row extends Int32Array | Float32Array>(all: Row): Row[] {
  const length = all.length / (blockCount + 1);
  const rows: Row[] = [];
  for (let row = 0; row <= blockCount; row++) {
    rows.push(all.subarray(row * length, (row + 1) * length) as Row);
  }
  return rows;
}

export function cutIntoBlocks(reading: Reading): Blocks {
  const { uses, useAt, text } = reading;
  const opens = findOpenings(reading);
  const starts = placeStarts(opens);
  const counts = rowsOf(new Int32Array((blockCount + 1) * uses.length));
  const meanings = rowsOf(new Float32Array((blockCount + 1) * vectorSize));

  const habits = [[0, 0, 0, 0, 0]];
  for (let next = 1; next <= blockCount; next++) {
    counts[next].set(counts[next - 1]);
    meanings[next].set(meanings[next - 1]);
    let [sentences, misspellings, past, commas, plurals] = habits[next - 1];
    for (let at = starts[next - 1]; at < starts[next]; at++) {
      const { isMisspelt, role, corrected, end } = text.words[at];
      counts[next][useAt[at]]++;
      addMeaning(meanings[next], uses[useAt[at]], 1);
      sentences += opens[at];
      if (isMisspelt) misspellings++;
      if (text.text[end] === ',') commas++;
      if (role === 'plural') plurals++;
      if (role === 'past' || pastAuxiliaries.has(corrected)) past++;
    }
    habits.push([sentences, misspellings, past, commas, plurals]);
  }
  return { starts, opens, counts, meanings, habits };
}
