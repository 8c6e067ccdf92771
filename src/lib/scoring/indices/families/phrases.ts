import { capitalise } from '../../text/capitalise';
import { nounRoles, phraseStart } from '../../text/noun-phrases';
import type { ParsedText, Role, Token } from '../../text/types';
import {
  defineFamily,
  longestOf,
  perHundredWords,
  perSentence,
  perText,
  ratio,
  Sightings,
  usage,
  type Draft
} from '../define';
import type { Direction, Skill, Topic } from '../types';
import { overWords } from '../word-tally';

const skill = 'Sentences';
const elaboration: Topic = {
  skill: 'Ideas and detail',
  high: 'Describes the things it names',
  low: 'Names things without describing them'
};
const openings: Topic = {
  skill,
  high: 'Sentences open in different ways',
  low: 'Sentences open in the same way',
  advice: {
    aim: 'more',
    text: 'These sentences start with the same word. Try opening one with when, where or how it happened.'
  }
};

const is = (role: Role) => (word: Token) => word.role === role;
const wordKinds: [
  key: string,
  things: string,
  test: (word: Token) => boolean,
  skill: Skill,
  prior?: Direction
][] = [
  ['content', 'content words', ({ isContent }) => isContent, 'Ideas and detail', 'helps'],
  ['singular', 'singular nouns', is('noun'), skill],
  ['plural', 'plural nouns', is('plural'), skill],
  ['names', 'names', is('name'), 'Ideas and detail'],
  ['adjectives', 'adjectives', is('adj'), 'Vocabulary', 'helps'],
  [
    'comparisons',
    'words such as “bigger” and “biggest”',
    ({ role, lemma, entry }) => role === 'adj' && lemma !== entry.word,
    'Vocabulary'
  ],
  ['adverbs', 'adverbs', is('adv'), 'Vocabulary'],
  [
    'manner',
    'adverbs that end in “-ly”',
    ({ role, lemma }) => role === 'adv' && lemma.endsWith('ly'),
    'Vocabulary',
    'helps'
  ],
  ['degree', 'words such as “very” and “so”', is('degree'), 'Vocabulary'],
  ['verbs', 'main verbs', ({ tag }) => tag === 'VERB', skill],
  ['base', 'verbs in their plain form', is('base'), skill],
  ['s', 'verbs such as “runs” and “thinks”', is('s'), skill],
  ['participles', 'verbs such as “taken” and “known”', is('participle'), skill, 'helps'],
  ['ing', 'verbs that end in “-ing”', is('ing'), skill, 'helps'],
  ['helpers', 'helping verbs', ({ tag }) => tag === 'AUX', skill],
  ['infinitives', 'uses of “to” before a verb', is('to'), skill],
  ['prepositions', 'prepositions', is('prep'), skill, 'helps'],
  ['of', 'uses of “of”', ({ lemma }) => lemma === 'of', skill, 'helps'],
  ['determiners', 'words such as “the”, “my” and “some”', is('det'), skill],
  ['indefinite', 'uses of “a” and “an”', ({ lemma }) => lemma === 'a' || lemma === 'an', skill],
  ['pronouns', 'pronouns', ({ tag }) => tag === 'PRON', skill, 'hurts'],
  ['relatives', 'words such as “who” and “which”', is('wh'), skill],
  ['subordinators', 'words such as “because” and “although”', is('sub'), skill]
];

const constructions: [key: string, things: string, example: string, prior?: Direction][] = [
  ['adjective', 'nouns with an adjective', 'a cold night', 'helps'],
  ['adjectives', 'nouns with two adjectives', 'a long cold night', 'helps'],
  ['compound', 'nouns described by another noun', 'the school gate'],
  ['owned', 'nouns with a named owner', 'Sam’s bag', 'helps'],
  ['preposition', 'nouns followed by a preposition', 'the end of the road', 'helps'],
  ['participle', 'nouns followed by a describing verb', 'a man carrying a box', 'helps'],
  ['bare', 'singular nouns that stand alone', 'went to shop'],
  ['pair', 'pairs of nouns', 'cats and dogs'],
  ['list', 'lists of nouns', 'cats, dogs and mice'],
  ['trailing', '“-ing” phrases after a comma', 'she left, slamming the door', 'helps']
];

const openers: [key: string, things: string, roles: Role[], prior?: Direction][] = [
  ['pronoun', 'a pronoun', ['subject', 'pronoun', 'there'], 'hurts'],
  ['noun', 'a noun phrase', ['det', 'noun', 'plural', 'name', 'adj', 'num']],
  ['adverb', 'an adverb', ['adv']],
  ['preposition', 'a preposition', ['prep'], 'helps'],
  ['clause', 'a word such as “when” or “if”', ['sub']],
  ['conjunction', '“and”, “but” or “so”', ['conj'], 'hurts'],
  ['verb', 'a phrase such as “Running home” or “To win”', ['ing', 'participle', 'to'], 'helps']
];
const openerKeys = new Map(
  openers.flatMap(([key, , roles]) => roles.map((role) => [role, `opens ${key}`]))
);

function noteNounPhrase(terms: Token[], head: number, sightings: Sightings): number {
  const start = phraseStart(terms, head);
  const before = terms[head - 1]?.role;
  const next = terms[head + 1];
  const second = terms[head + 2]?.role;
  const note = (key: string, last = head) =>
    sightings.note(key, { start: terms[start].start, end: terms[last].end });
  if (before === 'adj') note(terms[head - 2]?.role === 'adj' ? 'adjectives' : 'adjective');
  else if (before === 'noun') note('compound');
  else if (before === 'owns') note('owned');
  else if (start === head && terms[head].role === 'noun') note('bare');
  if (next?.role === 'prep') note('preposition', head + 1);
  else if (next?.role === 'ing' || next?.role === 'participle') note('participle', head + 1);
  else if (next?.role === 'conj' && nounRoles.has(second)) note('pair', head + 2);
  else if (
    next?.text === ',' &&
    nounRoles.has(second) &&
    /^(?:comma|conj)$/.test(terms[head + 3]?.role)
  )
    note('list', head + 2);
  return head - start + 1;
}

const surveyOf = perText(({ sentences }: ParsedText) => {
  const sightings = new Sightings();
  const firstWords = new Map<string, Token[]>();
  const firstRoles = new Set<string>();
  let [phrases, phraseWords, lastFirst] = [0, 0, ''];
  for (const { terms } of sentences) {
    for (let at = 0; at < terms.length; at++) {
      const { role, tag } = terms[at];
      if (role === 'ing' && terms[at - 1]?.text === ',') sightings.note('trailing', terms[at]);
      if (tag !== 'NOUN' || terms[at + 1]?.tag === 'NOUN') continue;
      phrases++;
      phraseWords += noteNounPhrase(terms, at, sightings);
    }
    const place = terms.findIndex(({ kind }) => kind !== 'punctuation');
    const first = terms[place];
    if (!first) continue;
    sightings.note(openerKeys.get(first.role) ?? 'opens otherwise', first);
    firstRoles.add(first.role + terms[place + 1]?.role);
    if (first.corrected === lastFirst) sightings.note('same opening', first);
    firstWords.getOrInsert(first.corrected, []).push(first);
    lastFirst = first.corrected;
  }
  const favourite = longestOf(firstWords.values());
  return { sightings, phrases, phraseWords, firstWords, firstRoles, favourite };
});
const sight = (text: ParsedText) => surveyOf(text).sightings;
const ofSentences = (count: number, { sentences: { length } }: ParsedText) =>
  length < 3 ? NaN : count / length;
const repeatedOpenings = (text: ParsedText) =>
  surveyOf(text).favourite.length >= 3 ? surveyOf(text).favourite : [];

export const phraseIndices = defineFamily<Draft>('syntax', [
  ...wordKinds.map(([key, things, test, own, prior]): Draft => ({
    name: `words.${key}`,
    label: `${capitalise(things)} per 100 words`,
    meaning: 'Each word’s part of speech is judged from the words around it.',
    topic: usage(own, things),
    prior,
    ...overWords('words', test, { scale: 100 })
  })),
  ...constructions.map(([key, things, example, prior]): Draft => ({
    name: `phrases.${key}`,
    label: `${capitalise(things)} per 100 words`,
    meaning: `As in “${example}”.`,
    topic: prior && key !== 'trailing' ? elaboration : usage(skill, things),
    prior,
    ...perHundredWords(sight, key)
  })),
  {
    name: 'phrases.length',
    label: 'Words in a noun phrase, on average',
    meaning: 'A noun with the words before it that describe it.',
    topic: elaboration,
    prior: 'helps',
    measure: (text) => ratio(surveyOf(text).phraseWords, surveyOf(text).phrases)
  },
  ...openers.map(([key, things, , prior]): Draft => ({
    name: `openings.${key}`,
    label: `Share of sentences that open with ${things}`,
    meaning: 'Judged by the first word.',
    topic: usage(skill, `sentences that open with ${things}`),
    isShare: true,
    prior,
    ...perSentence(sight, `opens ${key}`)
  })),
  {
    name: 'openings.different',
    label: 'Share of sentences that open with a new word',
    meaning: 'A word that no earlier sentence opened with.',
    topic: openings,
    isShare: true,
    measure: (text) => ofSentences(surveyOf(text).firstWords.size, text),
    locatesLack: true,
    locate: repeatedOpenings
  },
  {
    name: 'openings.kinds',
    label: 'Different ways of opening a sentence',
    meaning: 'Judged by the parts of speech of the first two words.',
    topic: openings,
    prior: 'helps',
    measure: (text) => surveyOf(text).firstRoles.size
  },
  {
    name: 'openings.favourite',
    label: 'Share of sentences that open with the favourite word',
    meaning: 'The word that opens most sentences.',
    topic: openings,
    isShare: true,
    isReversed: true,
    prior: 'hurts',
    measure: (text) => ofSentences(surveyOf(text).favourite.length, text),
    locate: repeatedOpenings
  },
  {
    name: 'openings.repeated',
    label: 'Share of sentences that open as the last one did',
    meaning: 'Two sentences in a row with the same first word.',
    topic: openings,
    isShare: true,
    isReversed: true,
    prior: 'hurts',
    measure: (text) => ofSentences(sight(text).count('same opening'), text),
    locate: repeatedOpenings
  }
]);
