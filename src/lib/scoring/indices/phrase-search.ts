import { perEntry } from '../text/remember';
import type { ParsedText } from '../text/types';
import { wordList } from '../text/word-list';
import { perText, Sightings } from './define';

interface Phrase {
  key: string;
  text: string;
  words: string[];
  mustOpen: boolean;
}

export interface FoundPhrases {
  sightings: Sightings;
  different: Set<string>;
}

/**
 * Finds listed phrases, longest first. Each is sighted under its list's key, under `any`, and under
 * `opening` if it starts a sentence. A phrase written with `^` counts only there.
 */
export function phraseSearch(
  lists: [key: string, phrases: string][]
): (text: ParsedText) => FoundPhrases {
  const phrases = lists
    .flatMap(([key, listed]) =>
      wordList(listed).map((text): Phrase => ({
        key,
        text,
        words: text.replace('^', '').split(' '),
        mustOpen: text[0] === '^'
      }))
    )
    .sort((first, second) => second.words.length - first.words.length);
  const byFirstWord = new Map<string, Phrase[]>();
  for (const phrase of phrases)
    byFirstWord.set(phrase.words[0], [...(byFirstWord.get(phrase.words[0]) ?? []), phrase]);
  const none: Phrase[] = [];
  const startingWith = perEntry(({ word }) => byFirstWord.get(word) ?? none);

  return perText(({ sentences }: ParsedText) => {
    const found = { sightings: new Sightings(), different: new Set<string>() };
    for (const { terms } of sentences) {
      for (let at = 0; at < terms.length; at++) {
        const candidates = terms[at].kind === 'word' ? startingWith(terms[at].entry) : none;
        if (candidates === none) continue;
        const phrase = candidates.find(
          ({ words, mustOpen }) =>
            (at === 0 || !mustOpen) &&
            words.every((word, step) => terms[at + step]?.corrected === word)
        );
        if (!phrase) continue;
        const span = { start: terms[at].start, end: terms[at + phrase.words.length - 1].end };
        found.sightings.note(phrase.key, span);
        found.sightings.note('any', span);
        if (at === 0) found.sightings.note('opening', span);
        found.different.add(phrase.text);
        at += phrase.words.length - 1;
      }
    }
    return found;
  });
}
