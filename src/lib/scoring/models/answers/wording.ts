import { z } from 'zod';
import { readAnswer } from '../../indices/answers/ideas';
import { subjectFrom, subjectOf, type Subject } from '../../indices/answers/subject';
import { mean } from '../../statistics';
import { perObject } from '../../text/remember';
import { phraseSource } from '../features/phrases';
import type { Bag, WordingSource } from '../features/source';
import { wordingFeature } from '../features/wording';
import { claims, ideaLinks, letters, phrasing, type AnswerCutter } from './cutters';
import { answerSkill } from './expectations';

type Phrases = ReturnType<typeof phraseSource>;

interface State {
  subject: string;
  vocabulary: ReturnType<Phrases['fit']>['state'];
  /** Makes the squared length of a typical bag 1. */
  scale: number;
}

/**
 * A point earns the same in a long answer as in a short one, and the commonest words of a question's
 * answers are the ones that marks turn on. So terms are not weighted by rarity, and a bag is scaled
 * only part of the way (this power) to a length of 1.
 */
const levelling = 0.4;

function soften({ places, values }: Bag, scale: number): Bag {
  return { places, values: values.fill(scale * values[0] ** levelling) };
}

/** A phrase source over stems whose spelling is corrected towards the task's words. */
function answerWording(name: string, label: string, cut: AnswerCutter): WordingSource<State> {
  const feature = wordingFeature(name, label, answerSkill);
  const phrasesFor = perObject((subject: Subject) =>
    phraseSource(feature, (analysis, report) => cut(readAnswer(subject, analysis), report))
  );
  const phrasesOf = ({ subject }: State): Phrases => phrasesFor(subjectFrom(subject));
  return {
    feature,
    stateSchema: z.object({
      subject: z.string(),
      vocabulary: phraseSource(feature, () => {}).stateSchema,
      scale: z.number()
    }),
    fit(task, texts) {
      const subject = subjectOf(task);
      const phrases = phrasesFor(subject);
      const { terms, rarity } = phrases.fit(task, texts).state;
      const vocabulary = { terms, rarity: rarity.fill(1), unlisted: 1 };
      const bags = texts.map((analysis) => {
        const { places, values } = phrases.measure(vocabulary, analysis);
        // A copy, since measured places keep alive a record of where each term occurs.
        return { places: places.slice(), values };
      });
      // Each value is now one over the root of the number of terms.
      const squares = bags.map(({ values }) => (values[0] ?? Infinity) ** (2 * levelling - 2));
      const scale = 1 / Math.sqrt(mean(squares) || 1);
      return {
        state: { subject: subject.words, vocabulary, scale },
        bags: bags.map((bag) => soften(bag, scale))
      };
    },
    size: ({ vocabulary }) => vocabulary.terms.length,
    measure: (state, analysis) =>
      soften(phrasesOf(state).measure(state.vocabulary, analysis), state.scale),
    apportioner: (state, analysis, bag) =>
      phrasesOf(state).apportioner(state.vocabulary, analysis, bag)
  };
}

export const claimWording = answerWording(
  'phraseClaims',
  'Words like those in marked answers',
  claims
);
export const phraseWording = answerWording(
  'phrasePhrasing',
  'Phrases like those in marked answers',
  phrasing
);
export const linkWording = answerWording(
  'phraseLinks',
  'Ideas linked as in marked answers',
  ideaLinks
);
export const letterWording = answerWording(
  'phraseLetters',
  'Word forms like those in marked answers',
  letters
);
