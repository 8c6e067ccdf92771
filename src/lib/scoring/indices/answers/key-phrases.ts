import { parseText } from '../../text/parse';
import { wordSet } from '../../text/word-list';

const longestPhrase = 4;
/** Words that set a question, and say nothing of its subject. */
const instructions = wordSet(`explain describe identify list state give name write answer response
  support include use make sure following follow detail information question example suggest why
  student mark point sentence main least`);

/**
 * Rapid automatic keyword extraction (Rose and others, 2010). Candidates are the runs of words between
 * stop words and punctuation. A word scores its degree over its frequency, and a phrase the sum of
 * its words' scores. Best first.
 */
export function findKeyPhrases(text: string, count = 5): string[] {
  const runs: string[][] = [[]];
  for (const { lower, lemma, isContent, tag } of parseText(text).tokens) {
    if (isContent && tag !== 'ADV' && lower.length > 1 && !instructions.has(lemma)) {
      runs[runs.length - 1].push(lower);
    } else runs.push([]);
  }
  const phrases = runs.filter(({ length }) => length > 0 && length <= longestPhrase);

  const tallies = new Map<string, { degree: number; frequency: number }>();
  for (const phrase of phrases) {
    for (const word of phrase) {
      const { degree = 0, frequency = 0 } = tallies.get(word) ?? {};
      tallies.set(word, { degree: degree + phrase.length, frequency: frequency + 1 });
    }
  }
  const scoreOf = (phrase: string[]): number =>
    phrase.map((word) => tallies.get(word)!).reduce((sum, t) => sum + t.degree / t.frequency, 0);
  const ranked = phrases.toSorted((first, second) => scoreOf(second) - scoreOf(first));
  return [...new Set(ranked.map((phrase) => phrase.join(' ')))].slice(0, count);
}
