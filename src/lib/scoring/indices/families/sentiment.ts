import { capitalise } from '../../text/capitalise';
import { standardDeviation } from '../../statistics';
import type { ParsedText } from '../../text/types';
import { wordList, wordSet } from '../../text/word-list';
import {
  defineFamily,
  perHundredWords,
  perText,
  ratio,
  Sightings,
  usage,
  type Draft
} from '../define';
import { phraseSearch } from '../phrase-search';
import type { Topic } from '../types';
import { overWords } from '../word-tally';
import { precision } from './sophistication';
import { lemmaLists, phraseLists, type List } from './word-themes';

const [voice, ideas] = ['Voice', 'Ideas and detail'] as const;
const mood: Topic = {
  skill: voice,
  high: 'A positive tone',
  low: 'A less positive tone than most'
};
const feeling: Topic = { skill: voice, high: 'Strong feeling', low: 'An even, neutral tone' };

/** A word within three after a negative counts the other way, as in "not very happy". */
const feelingsOf = perText(({ sentences }: ParsedText) => {
  const sightings = new Sightings();
  let [total, strength] = [0, 0];
  const bySentence = sentences.map(({ terms }) => {
    let [sum, negated] = [0, -4];
    for (let at = 0; at < terms.length; at++) {
      const { role, entry } = terms[at];
      if (role === 'not' || entry.word === 'never' || entry.word === 'no') negated = at;
      else if (entry.sentiment !== 0 && role !== 'prep' && role !== 'name') {
        const value = at - negated <= 3 ? -entry.sentiment : entry.sentiment;
        sightings.note(value > 0 ? 'positive' : 'negative', terms[at]);
        if (Math.abs(value) >= 3) sightings.note('strong', terms[at]);
        sum += value;
        strength += Math.abs(value);
      }
    }
    total += sum;
    return sum;
  });
  return { sightings, total, strength, bySentence };
});
const sightFeelings = (text: ParsedText) => feelingsOf(text).sightings;

const findPhrases = phraseSearch(phraseLists.map(([key, , , phrases]) => [key, phrases]));
const sightPhrases = (text: ParsedText) => findPhrases(text).sightings;

function listed([key, things, skill, words, prior]: List): Omit<Draft, 'measure'> {
  const examples = wordList(words)
    .slice(0, 3)
    .map((word) => `“${word.replace(/^i\b/, 'I')}”`);
  return {
    name: key,
    label: `${capitalise(things)} per 100 words`,
    meaning: `Counts ${examples.join(', ')} and the like.`,
    topic: skill === 'Vocabulary' && prior === 'hurts' ? precision : usage(skill, things),
    isReversed: skill === 'Vocabulary' && prior === 'hurts',
    prior
  };
}

/** WordNet's lexicographer files, by number. */
const nounClasses = `4:actions 5:animals 6:made_things 7:qualities 8:the_body 9:ideas 10:messages 11:events 12:feelings
  13:food 14:groups 15:places 17:natural_things 18:people  21:money_and_goods 23:amounts 26:states 27:materials 28:times`;
const verbClasses = `29:the_body 30:change 31:thought 32:speech 33:contest 34:eating_and_using 35:touch 36:making
  37:feeling 38:movement 39:seeing_and_hearing 40:having_and_giving 41:social_life 42:being`;

function classIndices(pool: 'nouns' | 'verbs', classes: string): Draft[] {
  return wordList(classes).map((item) => {
    const [number, subject] = item.split(':');
    const things = `${pool} ${pool === 'nouns' ? 'for' : 'of'} ${subject}`;
    return {
      name: `${pool}.${subject}`,
      label: `${capitalise(things)}, as a share of all ${pool}`,
      meaning: 'Each word is classed by its commonest sense in WordNet.',
      topic: usage(ideas, things),
      isShare: true,
      ...overWords(
        pool,
        ({ entry }) => (pool === 'nouns' ? entry.nounClass : entry.verbClass) === Number(number)
      )
    };
  });
}

const numbersIn = ({ tokens }: ParsedText) =>
  tokens.filter(({ role, kind }) => role === 'num' && kind !== 'placeholder');

const rated = 'Words are rated from -5 to 5 by the AFINN list, and turned round after “not”.';

export const sentimentIndices = defineFamily<Draft>('sentiment', [
  ...['positive', 'negative', 'strong'].map((key): Draft => ({
    name: key,
    label: `${capitalise(key)} words per 100 words`,
    meaning: rated,
    topic: key === 'strong' ? feeling : usage(voice, `${key} words`),
    ...perHundredWords(sightFeelings, key)
  })),
  {
    name: 'balance',
    label: 'Balance of positive over negative feeling',
    meaning: rated,
    topic: mood,
    measure: (text) => ratio(feelingsOf(text).total, feelingsOf(text).strength)
  },
  {
    name: 'strength',
    label: 'Strength of feeling per 100 words',
    meaning: rated,
    topic: feeling,
    measure: (text) => ratio(100 * feelingsOf(text).strength, text.words.length)
  },
  {
    name: 'swing',
    label: 'How far feeling swings between sentences',
    meaning: rated,
    topic: feeling,
    measure: (text) =>
      text.sentences.length < 3 ? NaN : standardDeviation(feelingsOf(text).bySentence)
  },
  {
    name: 'ending',
    label: 'Feeling of the last sentence',
    meaning: rated,
    topic: mood,
    measure: (text) => feelingsOf(text).bySentence.at(-1) ?? NaN,
    locate: ({ sentences }) => sentences.slice(-1)
  },
  ...lemmaLists.map((list): Draft => {
    const lemmas = wordSet(list[3]);
    return {
      ...listed(list),
      ...overWords('words', ({ lemma, entry }) => lemmas.has(lemma) || lemmas.has(entry.word), {
        scale: 100
      })
    };
  }),
  ...phraseLists.map((list): Draft => ({
    ...listed(list),
    ...perHundredWords(sightPhrases, list[0])
  })),
  {
    name: 'numbers',
    label: 'Numbers per 100 words',
    meaning: 'In figures or in words.',
    topic: usage(ideas, 'numbers'),
    measure: (text) => ratio(100 * numbersIn(text).length, text.words.length),
    locate: numbersIn
  },
  ...classIndices('nouns', nounClasses),
  ...classIndices('verbs', verbClasses)
]);
