import { dot, mean, standardDeviation } from '../../statistics';
import type { ParsedText, Token } from '../../text/types';
import { defineFamily, perText, ratio, type Draft } from '../define';
import { lemmaNumbersOf } from '../lemma-numbers';
import type { Reading, Topic } from '../types';

const skill = 'Organisation';
const sentenceTies: Topic = {
  skill,
  high: 'Sentences pick up each other’s words',
  low: 'Sentences share few words'
};
const paragraphTies: Topic = {
  skill,
  high: 'Paragraphs pick up each other’s words',
  low: 'Paragraphs share few words'
};
const givenness: Topic = {
  skill,
  high: 'Often returns to what it has mentioned',
  low: 'Keeps bringing in new things'
};
const flow: Topic = {
  skill,
  high: 'Each part stays close to the last in meaning',
  low: 'Moves quickly from one subject to another'
};
const focus: Topic = { skill, high: 'Keeps to one subject', low: 'Ranges over several subjects' };

/** For each sentence or paragraph, how many of its different items there are and how many came before. */
class Echoes {
  readonly units: { items: number; inLast: number; inLastTwo: number; earlier: number }[] = [];
  readonly #lastSeen: number[];

  constructor(size: number, units: number) {
    this.#lastSeen = new Array<number>(size).fill(-3);
    for (let at = 0; at < units; at++)
      this.units.push({ items: 0, inLast: 0, inLastTwo: 0, earlier: 0 });
  }

  note(item: number, unit: number): void {
    const seen = this.#lastSeen[item];
    if (seen === unit) return;
    this.#lastSeen[item] = unit;
    const counts = this.units[unit];
    counts.items++;
    if (seen === unit - 1) counts.inLast++;
    if (seen >= unit - 2) counts.inLastTwo++;
    if (seen >= 0) counts.earlier++;
  }

  /** Over every unit but the first: the share of items that came before, or of units with any. */
  share(part: 'inLast' | 'inLastTwo' | 'earlier', isOfUnits: boolean): number {
    let [found, all] = [0, 0];
    for (let at = 1; at < this.units.length; at++) {
      found += isOfUnits ? Math.min(this.units[at][part], 1) : this.units[at][part];
      all += isOfUnits ? 1 : this.units[at].items;
    }
    return ratio(found, all);
  }
}

/** The sentence that each word is in. */
const placesOf = perText(({ words, sentences }: ParsedText) => {
  let sentence = 0;
  return words.map(({ start }) => {
    while (sentences[sentence].end <= start) sentence++;
    return sentence;
  });
});

/** Numbers under which words with the same commonest sense fall together. */
const meaningNumbersOf = perText((text: ParsedText) => {
  const { numbers, size } = lemmaNumbersOf(text);
  const known = new Map<number, number>();
  const shared = text.words.map(({ entry: { meaning }, isContent }, at) => {
    if (!meaning || !isContent) return numbers[at];
    return known.get(meaning) ?? known.set(meaning, numbers[at]).get(meaning)!;
  });
  return { numbers: shared, size };
});

function overlapsOf(
  key: string,
  things: string,
  test: (word: Token) => boolean,
  numbersOf = lemmaNumbersOf
): Draft[] {
  const echoesOf = perText((text: ParsedText) => {
    const [{ numbers, size }, places, { words, sentences }] = [
      numbersOf(text),
      placesOf(text),
      text
    ];
    const ofSentences = new Echoes(size, sentences.length);
    const paragraphs = (sentences.at(-1)?.paragraph ?? 0) + 1;
    const ofParagraphs = new Echoes(paragraphs > 1 ? size : 0, paragraphs);
    for (let at = 0; at < words.length; at++) {
      if (!test(words[at])) continue;
      ofSentences.note(numbers[at], places[at]);
      if (paragraphs > 1) ofParagraphs.note(numbers[at], sentences[places[at]].paragraph);
    }
    return { ofSentences, ofParagraphs };
  });
  const common = {
    meaning: 'Any form of a word counts, and each word counts once in a sentence or paragraph.',
    isShare: true
  };
  return [
    {
      ...common,
      name: `overlap.${key}`,
      label: `Share of ${things} also in the sentence before`,
      topic: sentenceTies,
      measure: (text) => echoesOf(text).ofSentences.share('inLast', false)
    },
    {
      ...common,
      name: `overlap-two.${key}`,
      label: `Share of ${things} also in the two sentences before`,
      topic: sentenceTies,
      measure: (text) => echoesOf(text).ofSentences.share('inLastTwo', false)
    },
    {
      ...common,
      name: `linked.${key}`,
      label: `Share of sentences that repeat ${things} from the one before`,
      topic: sentenceTies,
      measure: (text) => echoesOf(text).ofSentences.share('inLast', true)
    },
    {
      ...common,
      name: `given.${key}`,
      label: `Share of ${things} already used in an earlier sentence`,
      topic: givenness,
      measure: (text) => echoesOf(text).ofSentences.share('earlier', false)
    },
    {
      ...common,
      name: `paragraph-overlap.${key}`,
      label: `Share of ${things} also in the paragraph before`,
      topic: paragraphTies,
      measure: (text) => echoesOf(text).ofParagraphs.share('inLast', false)
    }
  ];
}

function sumOf(vectors: Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0].length);
  for (const vector of vectors) for (let at = 0; at < total.length; at++) total[at] += vector[at];
  return total;
}

const similarity = (first: Float32Array, second: Float32Array) =>
  dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));

const meaningOf = perText(({ sentences, sentenceVectors }: Reading) => {
  const paragraphs = new Map<number, Float32Array[]>();
  const vectors = sentenceVectors.filter((vector, at) => {
    if (vector[0] === 0 && vector.every((value) => value === 0)) return false;
    if (!paragraphs.get(sentences[at].paragraph)?.push(vector))
      paragraphs.set(sentences[at].paragraph, [vector]);
    return true;
  });
  if (vectors.length < 2) return undefined;
  const sums = [...paragraphs.values()].map(sumOf);
  const whole = sumOf(sums);
  const wholeSquare = dot(whole, whole);
  const half = sumOf(vectors.slice(0, vectors.length >> 1));
  return {
    next: vectors.slice(1).map((vector, at) => dot(vector, vectors[at])),
    nextButOne: vectors.slice(2).map((vector, at) => dot(vector, vectors[at])),
    // The rest of the text is the whole less the sentence, which has length 1.
    rest: vectors
      .map((vector) => dot(vector, whole))
      .map((product) => ratio(product - 1, Math.sqrt(wholeSquare - 2 * product + 1))),
    paragraphs: sums.slice(1).map((sum, at) => similarity(sum, sums[at])),
    ends: dot(vectors[0], vectors[vectors.length - 1]),
    halves: similarity(
      half,
      whole.map((value, at) => value - half[at])
    )
  };
});

const least = (values: number[]) => values.reduce((lowest, value) => Math.min(lowest, value));
type Meaning = NonNullable<ReturnType<typeof meaningOf>>;

const similarities: [key: string, label: string, topic: Topic, of: (meaning: Meaning) => number][] =
  [
    ['next', 'Closeness of each sentence to the next', flow, ({ next }) => mean(next)],
    [
      'next-least',
      'Closeness of the two least alike neighbouring sentences',
      flow,
      ({ next }) => least(next)
    ],
    [
      'next-spread',
      'Spread in the closeness of neighbouring sentences',
      {
        skill,
        high: 'Stays on some points and leaps between others',
        low: 'Moves on at an even pace'
      },
      ({ next }) => (next.length > 1 ? standardDeviation(next) : NaN)
    ],
    [
      'next-but-one',
      'Closeness of each sentence to the next but one',
      flow,
      ({ nextButOne }) => mean(nextButOne)
    ],
    ['rest', 'Closeness of each sentence to the rest of the text', focus, ({ rest }) => mean(rest)],
    [
      'rest-least',
      'Closeness of the most outlying sentence to the rest',
      focus,
      ({ rest }) => least(rest)
    ],
    [
      'opening',
      'Closeness of the first sentence to the rest',
      {
        skill,
        high: 'The opening sets up the subject',
        low: 'The opening stands apart from the rest'
      },
      ({ rest }) => rest[0]
    ],
    [
      'closing',
      'Closeness of the last sentence to the rest',
      { skill, high: 'The ending draws on the rest', low: 'The ending stands apart from the rest' },
      ({ rest }) => rest[rest.length - 1]
    ],
    [
      'ends',
      'Closeness of the last sentence to the first',
      {
        skill,
        high: 'The ending returns to the opening',
        low: 'The ending differs from the opening'
      },
      ({ ends }) => ends
    ],
    ['halves', 'Closeness of the second half to the first', focus, ({ halves }) => halves],
    [
      'paragraphs',
      'Closeness of each paragraph to the next',
      flow,
      ({ paragraphs }) => mean(paragraphs)
    ]
  ];

export const overlapIndices = defineFamily<Draft>('cohesion', [
  ...overlapsOf('words', 'words', () => true),
  ...overlapsOf('content', 'content words', ({ isContent }) => isContent),
  ...overlapsOf('nouns', 'nouns', ({ tag }) => tag === 'NOUN' || tag === 'PROPN'),
  ...overlapsOf('verbs', 'verbs', ({ tag }) => tag === 'VERB'),
  ...overlapsOf('modifiers', 'describing words', ({ tag }) => tag === 'ADJ' || tag === 'ADV'),
  ...overlapsOf('pronouns', 'pronouns', ({ tag }) => tag === 'PRON'),
  ...overlapsOf(
    'synonyms',
    'nouns and verbs or their synonyms',
    ({ tag }) => tag === 'NOUN' || tag === 'VERB',
    meaningNumbersOf
  ),
  ...similarities.map(([key, label, topic, of]): Draft => ({
    name: `similarity.${key}`,
    label,
    meaning: 'Compares what the words mean, from -1 to 1, so different words on one subject count.',
    topic,
    measure: (text) => (meaningOf(text) ? of(meaningOf(text)!) : NaN)
  }))
]);
