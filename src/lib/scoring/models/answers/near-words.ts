import { z } from 'zod';
import { readAnswer, type Word } from '../../indices/answers/ideas';
import { subjectFrom, subjectOf } from '../../indices/answers/subject';
import { meaningOf } from '../../indices/answers/word-meaning';
import type { Analysis } from '../../indices/types';
import { dot, mean } from '../../statistics';
import { perObject, remember } from '../../text/remember';
import type { Bag, WordingSource } from '../features/source';
import { wordingFeature } from '../features/wording';
import { answerSkill } from './expectations';

const anchorCount = 300;
/** Cosines below this are chance. */
const chance = 0.35;

const stateSchema = z.object({
  subject: z.string(),
  /** The words that the task's answers use most. */
  anchors: z.array(z.string()).max(anchorCount),
  scale: z.number()
});
type State = z.output<typeof stateSchema>;

/** The anchors that a word is near, and how near. */
const nearnessTo = perObject((anchors: string[]) => {
  const vectors = anchors.map(meaningOf);
  return remember((lemma): Bag => {
    const own = meaningOf(lemma);
    const all = vectors.map((vector) => (dot(vector, own) - chance) / (1 - chance));
    const places = new Int32Array(all.length).map((_, at) => at).filter((at) => all[at] > 0);
    return { places, values: Float32Array.from(places, (place) => all[place]) };
  }, 30_000);
});

/** For each anchor that the answer comes near, how near, and by which of its words. */
function findNearest({ subject, anchors, scale }: State, analysis: Analysis): Bag & { by: Word[] } {
  const nearness = new Float32Array(anchors.length);
  const by: Word[] = [];
  const near = nearnessTo(anchors);
  for (const idea of readAnswer(subjectFrom(subject), analysis).ideas) {
    const { places, values } = near(idea.lemma);
    for (let at = 0; at < places.length; at++) {
      if (values[at] <= nearness[places[at]]) continue;
      nearness[places[at]] = values[at];
      by[places[at]] = idea;
    }
  }
  const places = new Int32Array(anchors.length).map((_, at) => at).filter((at) => nearness[at] > 0);
  return {
    places,
    values: nearness.filter((value) => value > 0).map((value) => scale * value),
    by
  };
}

function measure(state: State, analysis: Analysis): Bag {
  const { places, values } = findNearest(state, analysis);
  return { places, values };
}

/** How near an answer comes to each common word, so that what is learned of one carries to its like. */
export const nearWords: WordingSource<State> = {
  feature: wordingFeature(
    'phraseNearWords',
    'Words that mean what marked answers say',
    answerSkill
  ),
  stateSchema,
  fit(task, texts) {
    const subject = subjectOf(task);
    const holders = new Map<string, number>();
    for (const analysis of texts) {
      for (const lemma of new Set(readAnswer(subject, analysis).ideas.map(({ lemma }) => lemma))) {
        holders.set(lemma, (holders.get(lemma) ?? 0) + 1);
      }
    }
    const anchors = [...holders.keys()]
      .sort((first, second) => holders.get(second)! - holders.get(first)!)
      .slice(0, anchorCount);
    const unscaled = { subject: subject.words, anchors, scale: 1 };
    const bags = texts.map((analysis) => measure(unscaled, analysis));
    const scale = 1 / Math.sqrt(mean(bags.map(({ values }) => dot(values, values))) || 1);
    return {
      state: { ...unscaled, scale },
      bags: bags.map(({ places, values }) => ({ places, values: values.map((v) => scale * v) }))
    };
  },
  size: ({ anchors }) => anchors.length,
  measure,
  apportioner(state, analysis) {
    const { places, values, by } = findNearest(state, analysis);
    return (weights, amounts) =>
      places.forEach((place, at) => (amounts[by[place].token] += values[at] * weights[place]));
  }
};
