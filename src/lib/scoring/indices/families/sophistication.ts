import { formatCount } from '../../../wording';
import { capitalise } from '../../text/capitalise';
import type { Token } from '../../text/types';
import { wordSet } from '../../text/word-list';
import { defineFamily, type Draft } from '../define';
import type { Direction, Topic } from '../types';
import { overWords, type Pool } from '../word-tally';

const skill = 'Vocabulary';
const generalWords = wordSet('good bad nice thing stuff get big');
const exactWords: Topic['advice'] = {
  aim: 'more',
  text: 'Words such as “good”, “thing” and “got” could mean almost anything. Say exactly what you mean.',
  locate: ({ words }) =>
    words.filter(({ lemma, isContent }) => isContent && generalWords.has(lemma))
};
const rarity: Topic = { skill, high: 'Words beyond the everyday', low: 'Mostly everyday words' };
const length: Topic = { skill, high: 'Longer words', low: 'Mostly short words' };
export const precision: Topic = {
  skill,
  high: 'Exact words',
  low: 'General words',
  advice: exactWords
};
const concreteness: Topic = {
  skill,
  high: 'Names things you can see or touch',
  low: 'Names ideas more than things'
};

interface Property {
  key: string;
  /** Its label, with `%` for the words measured. */
  label: string;
  meaning: string;
  topic: Topic;
  score: (word: Token) => number | boolean;
  pools: Pool[];
  isShare?: boolean;
  isReversed?: boolean;
}

const broad: Pool[] = ['dictionary words', 'content words'];
const parts: Pool[] = ['content words', 'nouns', 'verbs', 'adjectives', 'adverbs'];
const all: Pool[] = ['dictionary words', 'grammar words', ...parts];

const bands = [
  [0, 500],
  [500, 1000],
  [1000, 2000],
  [2000, 4000],
  [4000, 8000],
  [8000, 16_000]
];

const properties: Property[] = [
  {
    key: 'rarity',
    label: 'Rarity of %',
    meaning: 'The mean logarithm of their places in a list of English words, commonest first.',
    topic: rarity,
    score: ({ entry }) => Math.log10(entry.rank),
    pools: all
  },
  {
    key: 'unfamiliar',
    label: 'Share of % that most ten-year-olds do not know',
    meaning: 'Words that are not on the Dale-Chall list of 3,000 easy words.',
    topic: rarity,
    score: ({ entry }) => !entry.isEasy,
    pools: parts,
    isShare: true
  },
  {
    key: 'early',
    label: 'Share of % that beginning readers know',
    meaning: 'Words on the Spache list of about 1,000 first words.',
    topic: rarity,
    score: ({ entry }) => entry.isEarly,
    pools: parts,
    isShare: true,
    isReversed: true
  },
  {
    key: 'letters',
    label: 'Letters in %, on average',
    meaning: 'The mean length of correctly spelt words.',
    topic: length,
    score: ({ entry }) => entry.word.length,
    pools: all
  },
  {
    key: 'syllables',
    label: 'Syllables in %, on average',
    meaning: 'The mean number of syllables in correctly spelt words.',
    topic: length,
    score: ({ entry }) => entry.syllables,
    pools: [...broad, 'nouns', 'verbs']
  },
  {
    key: 'neighbours',
    label: 'Look-alikes of %, on average',
    meaning:
      'How many common words differ from each by one letter. The words learned first have most.',
    topic: rarity,
    score: ({ entry }) => entry.neighbours,
    pools: [...broad, 'grammar words'],
    isReversed: true
  },
  {
    key: 'sound-neighbours',
    label: 'Sound-alikes of %, on average',
    meaning:
      'How many common words differ from each by one sound. The words learned first have most.',
    topic: rarity,
    score: ({ entry }) => entry.soundNeighbours,
    pools: broad,
    isReversed: true
  },
  {
    key: 'senses',
    label: 'Meanings that % can have, on average',
    meaning: 'How many senses WordNet lists for each. A word with few senses is more exact.',
    topic: precision,
    score: ({ entry }) => entry.senses,
    pools: parts,
    isReversed: true
  },
  {
    key: 'depth',
    label: 'How specific the % are',
    meaning: 'How many broader terms lie above each in WordNet: “spaniel” has more than “animal”.',
    topic: precision,
    score: ({ entry }) => entry.depth,
    pools: ['nouns', 'verbs']
  },
  {
    key: 'formal-ending',
    label: 'Share of % with formal endings',
    meaning: 'Words that end as “decision”, “ability”, “effective” and “organise” do.',
    topic: rarity,
    score: ({ lemma }) =>
      /...(?:[ts]ion|ment|ity|ness|[ae]nce|ive|ous|ical|[ai]ble|i[sz]e|ify|ate)$/.test(lemma),
    pools: ['content words'],
    isShare: true
  }
];

function describe(property: Property, pool: Pool, isDistinct: boolean): Draft {
  const { key, label, score, meaning, topic, isShare, isReversed } = property;
  const words = `${isDistinct ? 'different ' : ''}${pool}`;
  const prior: Direction = isReversed ? 'hurts' : 'helps';
  return {
    name: `${key}.${words}`,
    label: label.replace('%', words),
    meaning,
    topic,
    isShare,
    isReversed,
    prior: pool === 'grammar words' ? undefined : prior,
    ...overWords(pool, score, { isDistinct })
  };
}

function band([from, to]: number[], isDistinct: boolean): Draft {
  const range = from ? `${formatCount(from + 1)} to ${formatCount(to)}` : `up to ${to}`;
  const score = ({ entry }: Token) => entry.rank > from && entry.rank <= to;
  const index = describe(
    {
      key: `band-${to}`,
      label: `Share of % ranked ${range} by commonness`,
      meaning: 'A band of the list of English words, commonest first.',
      topic: rarity,
      score,
      pools: [],
      isShare: true,
      isReversed: to <= 1000
    },
    'content words',
    isDistinct
  );
  return { ...index, prior: to === 1000 ? undefined : index.prior };
}

const stocks: [key: string, things: string, topic: Topic, test: (word: Token) => boolean][] = [
  ['unfamiliar', 'words that most ten-year-olds do not know', rarity, ({ entry }) => !entry.isEasy],
  [
    'beyond-early',
    'words beyond those of beginning readers',
    rarity,
    ({ entry }) => !entry.isEarly
  ],
  ['uncommon', 'words beyond the commonest 3,000', rarity, ({ entry }) => entry.rank > 3000],
  ['rare', 'words beyond the commonest 10,000', rarity, ({ entry }) => entry.rank > 10_000],
  ['long', 'words of seven letters or more', length, ({ entry }) => entry.word.length >= 7],
  ['very-long', 'words of ten letters or more', length, ({ entry }) => entry.word.length >= 10]
];

export const sophisticationIndices = defineFamily<Draft>('sophistication', [
  ...properties.flatMap((property) =>
    property.pools.map((pool) => describe(property, pool, false))
  ),
  ...properties
    .filter(({ pools }) => pools.includes('content words'))
    .map((property) => describe(property, 'content words', true)),
  ...bands.flatMap((limits) => [band(limits, false), band(limits, true)]),
  ...stocks.map(([key, things, topic, test]): Draft => ({
    name: `stock.${key}`,
    label: capitalise(`different ${things}`),
    meaning: 'How many the text uses, counting each once and only if it is spelt correctly.',
    topic,
    prior: 'helps',
    ...overWords('dictionary words', test, { isDistinct: true, scale: 'total' })
  })),
  {
    name: 'concrete.nouns',
    label: 'Share of nouns that name physical things',
    meaning: 'Nouns such as “kettle” or “river”, rather than “freedom” or “reason”.',
    topic: concreteness,
    isShare: true,
    ...overWords('nouns', ({ entry }) => entry.isConcrete)
  }
]);
