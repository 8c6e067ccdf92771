import type { ParsedText } from '../../text/types';
import { defineFamily, perText, type Draft } from '../define';
import type { Topic } from '../types';

const difficulty: Topic = {
  skill: 'Sentences',
  high: 'Reads like a text for older readers',
  low: 'Reads like a text for younger readers'
};

/** Means per word, apart from `length`, which is words per sentence. */
const meansOf = perText(({ words, sentences }: ParsedText) => {
  let [syllables, letters, polysyllables, monosyllables, long, hard, unfamiliar] = [
    0, 0, 0, 0, 0, 0, 0
  ];
  for (const { entry, corrected, isMisspelt, role } of words) {
    syllables += entry.syllables;
    letters += Math.min(corrected.length, 20);
    if (entry.syllables === 1) monosyllables++;
    if (isMisspelt || role === 'name') continue;
    if (entry.syllables > 2) polysyllables++;
    if (corrected.length > 6) long++;
    if (!entry.isEasy) hard++;
    if (!entry.isEarly) unfamiliar++;
  }
  const count = words.length;
  return {
    length: count / sentences.length,
    syllables: syllables / count,
    letters: letters / count,
    polysyllables: polysyllables / count,
    monosyllables: monosyllables / count,
    long: long / count,
    hard: hard / count,
    unfamiliar: unfamiliar / count
  };
});

const formulas: [
  key: string,
  label: string,
  from: string,
  of: (means: ReturnType<typeof meansOf>) => number
][] = [
  [
    'flesch',
    'Flesch reading ease',
    'sentence length and syllables; higher is easier',
    ({ length, syllables }) => 206.835 - 1.015 * length - 84.6 * syllables
  ],
  [
    'flesch-kincaid',
    'Flesch-Kincaid reading level',
    'sentence length and syllables',
    ({ length, syllables }) => 0.39 * length + 11.8 * syllables - 15.59
  ],
  [
    'fog',
    'Gunning fog reading level',
    'sentence length and words of three syllables or more',
    ({ length, polysyllables }) => 0.4 * (length + 100 * polysyllables)
  ],
  [
    'smog',
    'SMOG reading level',
    'words of three syllables or more in a sentence',
    ({ length, polysyllables }) => 1.043 * Math.sqrt(30 * length * polysyllables) + 3.1291
  ],
  [
    'automated',
    'Automated reading level',
    'sentence length and letters',
    ({ length, letters }) => 4.71 * letters + 0.5 * length - 21.43
  ],
  [
    'coleman-liau',
    'Coleman-Liau reading level',
    'letters and sentences per 100 words',
    ({ length, letters }) => 5.88 * letters - 29.6 / length - 15.8
  ],
  [
    'dale-chall',
    'Dale-Chall reading level',
    'sentence length and words that ten-year-olds do not know',
    ({ length, hard }) => 15.79 * hard + 0.0496 * length + (hard > 0.05 ? 3.6365 : 0)
  ],
  [
    'spache',
    'Spache reading level',
    'sentence length and words that beginners do not know',
    ({ length, unfamiliar }) => 0.121 * length + 8.2 * unfamiliar + 0.659
  ],
  [
    'lix',
    'LIX reading difficulty',
    'sentence length and words of seven letters or more',
    ({ length, long }) => length + 100 * long
  ],
  [
    'forcast',
    'FORCAST reading level',
    'words of one syllable',
    ({ monosyllables }) => 20 - 15 * monosyllables
  ]
];

export const readabilityIndices = defineFamily<Draft>(
  'readability',
  formulas.map(([name, label, from, of]) => ({
    name,
    label,
    meaning: `A standard formula, from ${from}.`,
    topic: difficulty,
    isReversed: name === 'flesch',
    measure: (text) => (text.words.length < 10 ? NaN : of(meansOf(text)))
  }))
);
