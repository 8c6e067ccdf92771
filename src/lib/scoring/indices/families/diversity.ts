import type { ParsedText, Span, Token } from '../../text/types';
import { defineFamily, longestOf, perText, type Draft } from '../define';
import { lemmaNumbersOf } from '../lemma-numbers';
import type { Topic } from '../types';
import {
  measures,
  plainRatio,
  rootRatio,
  toSample,
  types,
  type Measure
} from './diversity-measures';
import { development } from './length';

const variety: Topic = {
  skill: 'Vocabulary',
  high: 'Varied words',
  low: 'The same words again and again',
  advice: {
    aim: 'more',
    text: 'You use this word many times. Cut it where it adds nothing, or say more exactly what you mean.',
    locate: mostRepeated
  }
};
const grammarVariety: Topic = {
  skill: 'Sentences',
  high: 'A range of small linking words',
  low: 'The same few small linking words'
};
const range: Topic = {
  skill: 'Vocabulary',
  high: 'A wide range of words',
  low: 'A narrow range of words'
};
const echo: Topic = {
  skill: 'Vocabulary',
  high: 'Seldom repeats a phrase',
  low: 'Repeats the same phrases'
};

/** Every use of the content word that is used most, if it is used four times or more. */
function mostRepeated({ words }: ParsedText): Span[] {
  const content = words.filter(({ isContent, tag }) => isContent && tag !== 'PROPN');
  const most = longestOf(Map.groupBy(content, ({ lemma }) => lemma).values());
  return most.length >= 4 ? most : [];
}

function indicesOf(
  things: string,
  test: (word: Token) => boolean,
  chosen: Measure[],
  topic = variety
): Draft[] {
  const sampleOf = perText((text: ParsedText) => {
    const { numbers, size } = lemmaNumbersOf(text);
    return toSample(
      numbers.filter((_, at) => test(text.words[at])),
      size
    );
  });
  return chosen.map(({ key, label, meaning, fewest, of, isShare, isReversed, withLength }) => ({
    name: `${key}.${things}`,
    label: label.replace('%', things),
    meaning,
    isShare,
    isReversed,
    topic:
      key === 'types' && things === 'words'
        ? development
        : withLength === 'grows' && topic === variety
          ? range
          : topic,
    prior: withLength === 'falls' ? undefined : isReversed ? 'hurts' : 'helps',
    measure: (text) => (sampleOf(text).items.length < fewest ? NaN : of(sampleOf(text))),
    locate: topic === variety && withLength !== 'grows' ? mostRepeated : undefined,
    locatesLack: !isReversed
  }));
}

function phraseRatio(length: number, name: string): Draft {
  return {
    name: `ttr.${name}-word-runs`,
    label: `Share of ${name}-word runs that are new to the text`,
    meaning: 'It is low when the same phrases come back.',
    topic: echo,
    isShare: true,
    measure(text) {
      const { numbers, size } = lemmaNumbersOf(text);
      if (numbers.length < 20) return NaN;
      const count = numbers.length - length + 1;
      const runs = new Set<number>();
      for (let at = 0; at < count; at++) {
        let run = 0;
        for (let step = 0; step < length; step++) run = run * size + numbers[at + step];
        runs.add(run);
      }
      return runs.size / count;
    }
  };
}

const parts = { nouns: 'NOUN', verbs: 'VERB', adjectives: 'ADJ', adverbs: 'ADV' };

export const diversityIndices = defineFamily<Draft>('diversity', [
  ...indicesOf('words', () => true, measures),
  ...indicesOf('content words', ({ isContent }) => isContent, measures),
  ...indicesOf('grammar words', ({ isContent }) => !isContent, measures, grammarVariety),
  ...Object.entries(parts).flatMap(([things, part]) =>
    indicesOf(things, ({ tag }) => tag === part, [types, plainRatio, rootRatio])
  ),
  ...indicesOf('prepositions', ({ role }) => role === 'prep', [types], grammarVariety),
  phraseRatio(2, 'two'),
  phraseRatio(3, 'three')
]);
