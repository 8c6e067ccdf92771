import type { Task } from '../../task';
import { lookUp } from '../../text/lexicon';
import { perObject, remember } from '../../text/remember';
import { tokenise } from '../../text/tokenise';
import type { Token } from '../../text/types';
import { editDistance } from './edit-distance';

/** The words of a task, which are what a student who misspells is most likely reaching for. */
export interface Subject {
  /** In order and joined by spaces. It is all that `subjectFrom` needs. */
  words: string;
  has(word: string): boolean;
  /** The word that a token most likely stands for in an answer to this task. */
  meant(token: Token): string;
}

const shortestRespelt = 4;
const longestRespelt = 30;

/** Writes alike the letters that sound alike, so that "clorofil" is no distance from "chlorophyll". */
function asHeard(word: string): string {
  return word
    .replaceAll('ph', 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/c[hk]?/g, 'k')
    .replace(/(?<=[tw])h/g, '')
    .replaceAll('y', 'i')
    .replace(/(.)\1/g, '$1');
}

/** How far a spelling is from a word, judged more by ear than by eye. */
function slipBetween(written: string, meant: string): number {
  return (editDistance(written, meant) + 2 * editDistance(asHeard(written), asHeard(meant))) / 3;
}

function makeSubject(words: string): Subject {
  const listed = new Set(words.split(' '));
  const targets = [...listed]
    .filter((word) => word.length >= shortestRespelt)
    .map((word) => ({ word, sound: asHeard(word) }));

  /** The task's nearest word, or the empty string if none is near. */
  const nearest = remember((written) => {
    const heard = asHeard(written);
    let [best, least] = ['', written.length / 4 + 0.4];
    for (const { word, sound } of targets) {
      const gap = Math.abs(word.length - written.length);
      if (sound[0] !== heard[0] || gap > 4) continue;
      // No distance is less than the difference in length, which rules most words out cheaply.
      if (gap + 2 * Math.abs(sound.length - heard.length) >= 3 * least) continue;
      const slip = slipBetween(written, word);
      if (slip < least) [best, least] = [word, slip];
    }
    return best;
  }, 10_000);

  return {
    words,
    has: (word) => listed.has(word),
    meant({ kind, lower, corrected, isMisspelt, entry }) {
      if (kind !== 'word' || (entry.isSpelt && !isMisspelt)) return corrected;
      const isCommonSlip = isMisspelt && entry.rank > 0 && entry.rank < 1000;
      if (listed.has(lower) && !isCommonSlip) return lower;
      if (lower.length < shortestRespelt || lower.length > longestRespelt) return corrected;
      // A rare word that the lexicon knows, such as "pinocytosis", is not a slip for its neighbour.
      if (!isMisspelt && lookUp(lower).rank > 0) return corrected;
      const word = nearest(lower);
      const isFurther =
        isMisspelt &&
        corrected !== lower &&
        slipBetween(lower, word) > slipBetween(lower, corrected) + Number(!isCommonSlip);
      return word && !isFurther ? word : corrected;
    }
  };
}

const subjects = new Map<string, Subject>();

export function subjectFrom(words: string): Subject {
  if (subjects.size > 50) subjects.clear();
  return subjects.getOrInsertComputed(words, makeSubject);
}

/** All that the teacher wrote for a task, bar its background reading. */
export function textsOf(task: Task): string[] {
  return [task.prompt, task.source, task.guide, ...task.modelAnswers, ...task.keyPoints];
}

export const subjectOf: (task: Task) => Subject = perObject((task) => {
  const words = tokenise(textsOf(task).join('\n')).filter(({ kind }) => kind === 'word');
  return subjectFrom([...new Set(words.map(({ lower }) => lower))].sort().join(' '));
});
