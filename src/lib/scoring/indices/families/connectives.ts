import { capitalise } from '../../text/capitalise';
import { clausesOf } from '../../text/clauses';
import type { ParsedText } from '../../text/types';
import { wordSet } from '../../text/word-list';
import { defineFamily, perHundredWords, perSentence, ratio, usage, type Draft } from '../define';
import { phraseSearch } from '../phrase-search';
import type { Direction, Topic } from '../types';
import { overWords } from '../word-tally';

const skill = 'Organisation';

const classes: [key: string, things: string, phrases: string, prior?: Direction][] = [
  ['and', 'uses of “and”', 'and', 'hurts'],
  [
    'and-then',
    'uses of “and then” or an opening “then”',
    'and_then ^then so_then but_then',
    'hurts'
  ],
  [
    'addition',
    'links that add a point',
    'also in_addition additionally furthermore moreover besides as_well_as as_well not_only another_reason ^another ^plus along_with what_is_more'
  ],
  [
    'alternative',
    'links that offer a choice',
    'or either neither nor otherwise alternatively whether'
  ],
  ['but', 'uses of “but”', 'but'],
  [
    'contrast',
    'links that draw a contrast',
    'however on_the_other_hand in_contrast on_the_contrary instead whereas rather_than unlike ^yet conversely',
    'helps'
  ],
  [
    'concession',
    'links that grant a point',
    'although though even_though even_if despite in_spite_of nevertheless nonetheless regardless no_matter admittedly even_so',
    'helps'
  ],
  ['because', 'uses of “because”', 'because', 'hurts'],
  [
    'cause',
    'other links that give a cause',
    'since due_to because_of owing_to thanks_to the_reason caused_by given_that'
  ],
  [
    'result',
    'links that give a result',
    'therefore thus hence consequently as_a_result that_is_why this_is_why which_is_why for_this_reason leads_to lead_to results_in which_means this_means',
    'helps'
  ],
  ['so', 'uses of “so”', 'so', 'hurts'],
  [
    'purpose',
    'links that give a purpose',
    'so_that in_order_to in_order_for so_as_to that_way this_way'
  ],
  [
    'condition',
    'links that set a condition',
    'if unless as_long_as provided_that in_case only_if depending_on'
  ],
  [
    'time',
    'links of time',
    'when whenever while until before after as_soon_as meanwhile during by_the_time at_the_same_time'
  ],
  [
    'progress',
    'links that move a story on',
    'later soon suddenly eventually afterwards afterward at_last at_first immediately finally after_that after_a_while all_of_a_sudden the_next_day the_next_morning',
    'helps'
  ],
  [
    'order',
    'links that number the points',
    '^first ^second ^third ^next ^last firstly secondly thirdly lastly first_of_all to_begin to_start last_but_not_least'
  ],
  [
    'example',
    'links that bring in an example',
    'for_example for_instance such_as an_example one_example another_example including to_illustrate in_particular specifically',
    'helps'
  ],
  [
    'likeness',
    'links that compare',
    'similarly likewise in_the_same_way just_as just_like compared_to compared_with similar_to the_same_as'
  ],
  [
    'emphasis',
    'links that stress or restate',
    'in_fact indeed above_all most_importantly especially in_other_words that_is_to_say of_course after_all'
  ],
  [
    'summary',
    'links that sum up',
    'in_conclusion to_conclude to_sum_up in_summary to_summarize to_summarise ^overall all_in_all in_the_end in_short as_you_can_see ultimately'
  ]
];

const find = phraseSearch(classes.map(([key, , phrases]) => [key, phrases]));
const sight = (text: ParsedText) => find(text).sightings;

const chaining: Topic = {
  ...usage(skill, 'ideas strung together with “and”, “so” or “then”'),
  advice: {
    aim: 'less',
    text: 'This sentence strings ideas together with “and”, “so” or “then”. Split it, or show how the ideas connect.',
    locate: ({ sentences }) =>
      sentences.filter(
        (sentence) => clausesOf(sentence).filter(({ kind }) => kind === 'joined').length >= 2
      )
  }
};
const linking: Topic = {
  skill,
  high: 'Links its ideas in many ways',
  low: 'Links its ideas in few ways'
};

function examples(phrases: string): string {
  return phrases
    .split(' ')
    .slice(0, 3)
    .map((phrase) => `“${phrase.replace('^', '').replaceAll('_', ' ')}”`)
    .join(', ');
}

const pointers = wordSet('this that these those');
const thirdPersons = wordSet('he she it they him her them his its their');

export const connectiveIndices = defineFamily<Draft>('cohesion', [
  ...classes.map(([key, things, phrases, prior]): Draft => ({
    name: `connectives.${key}`,
    label: `${capitalise(things)} per 100 words`,
    meaning: `Counts ${examples(phrases)}${phrases.split(' ').length > 3 ? ' and the like' : ''}.`,
    topic: ['and', 'and-then', 'so'].includes(key) ? chaining : usage(skill, things),
    prior,
    ...perHundredWords(sight, key)
  })),
  {
    name: 'connectives.all',
    label: 'Linking words per 100 words',
    meaning: 'Links of every class.',
    topic: usage(skill, 'linking words'),
    ...perHundredWords(sight, 'any')
  },
  {
    name: 'connectives.opening',
    label: 'Share of sentences that open with a linking word',
    meaning: 'Links of every class.',
    topic: usage(skill, 'sentences that open with a link'),
    isShare: true,
    ...perSentence(sight, 'opening')
  },
  {
    name: 'connectives.different',
    label: 'Different linking words',
    meaning: 'Each word or phrase counts once.',
    topic: linking,
    prior: 'helps',
    measure: (text) => find(text).different.size,
    locate: (text) => sight(text).of('any')
  },
  {
    name: 'connectives.classes',
    label: 'Kinds of link used',
    meaning: 'Such as contrast, cause, time and example.',
    topic: linking,
    prior: 'helps',
    measure: (text) => classes.filter(([key]) => sight(text).count(key) > 0).length
  },
  {
    name: 'connectives.variety',
    label: 'Share of linking words that are new to the text',
    meaning: 'It is low when one link does all the work.',
    topic: linking,
    isShare: true,
    measure: (text) => ratio(find(text).different.size, sight(text).count('any'))
  },
  {
    name: 'reference.pointing',
    label: 'Words such as “this” and “those” per 100 words',
    meaning: 'Words that point back to something already said.',
    topic: usage(skill, 'words that point back'),
    ...overWords(
      'words',
      ({ lemma, role }) => pointers.has(lemma) && (role === 'det' || role === 'pronoun'),
      { scale: 100 }
    )
  },
  {
    name: 'reference.third-person',
    label: 'Words such as “she”, “it” and “they” per 100 words',
    meaning: 'Pronouns that stand for something already named.',
    topic: usage(skill, 'pronouns that refer back'),
    ...overWords('words', ({ lemma }) => thirdPersons.has(lemma), { scale: 100 })
  },
  {
    name: 'reference.definite',
    label: 'Uses of “the” per 100 words',
    meaning: '“The” marks a thing as already known.',
    topic: usage(skill, 'uses of “the”'),
    ...overWords('words', ({ lemma }) => lemma === 'the', { scale: 100 })
  }
]);
