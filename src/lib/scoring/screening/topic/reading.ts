import { z } from 'zod';
import { integersSchema } from '../../models/typed-arrays';
import type { Task } from '../../task';
import { closeness } from '../../text/vectors';
import { learnNeighbours, neighboursSchema } from './neighbours';
import type { Profile } from './profile';
import { taskWordsOf } from '../task-words';
import { learnVocabulary, positionIn, vocabularySchema } from '../vocabulary';

/** What a class wrote about. */
export const backgroundSchema = z.object({
  vocabulary: vocabularySchema,
  neighbours: neighboursSchema,
  /** A hash of each essay, by its number, so that none is ever judged against itself. */
  texts: integersSchema
});
export type Background = z.output<typeof backgroundSchema>;

export function learnBackground(essays: Profile[]): Background {
  const vocabulary = learnVocabulary(
    essays.map(({ uses }) => uses),
    essays.map(({ meaning }) => meaning())
  );
  const neighbours = learnNeighbours(essays, vocabulary);
  return { vocabulary, neighbours, texts: Int32Array.from(essays, ({ hash }) => hash) };
}

/** How a class uses a word. */
export interface Standing {
  /** In the vocabulary, or -1. */
  position: number;
  /** 0 for a word that every response uses, and rising with the log of how few do. */
  strangeness: number;
  /** Its share of all the words written. */
  rate: number;
  /** The log of how much likelier it is here than in general English, floored for new words. */
  fit: number;
  /** How far it marks the topic out: used by many, and far more than elsewhere. */
  core: number;
  /** How odd it is that so few use it, given how common it is elsewhere. */
  absence: number;
  /** The cosine of its meaning with the class's. */
  nearness: number;
}

/** A text's words, each with how the rest of the class uses it. */
export interface Reading extends Omit<Profile, 'hash' | 'meaning'> {
  standings: Standing[];
  background: Background;
  /** The text's number in the background, or -1. */
  self: number;
  /** The mean meaning of the other responses. */
  centre: Float32Array;
}

/** General English counts as this many responses, and as this many words, beside the class's own. */
const prior = { responses: 3, words: 2000 };
const mostStrangeness = 6;

/**
 * The task's own words count as one more response. A text that the background was learned from is
 * taken out of it again, so that it looks as new as the next one will.
 */
export function readAgainst(task: Task, profile: Profile, background: Background): Reading {
  const { vocabulary } = background;
  const { text, uses, useAt, themes, meaning } = profile;
  const self = background.texts.indexOf(profile.hash);
  const own = Number(self >= 0);
  const others = vocabulary.responses - own;
  const otherWords = vocabulary.words - own * text.words.length;
  const usualLength = (otherWords + 100) / (others + 1);
  const taskKeys = taskWordsOf(task).keys;

  const centre = vocabulary.meaning.map(
    (total, at) => (total - (own && meaning()[at])) / Math.max(others, 1)
  );
  const centreLength = Math.sqrt(closeness(centre, centre)) || 1;

  const standings = uses.map(({ word, count, isContent }): Standing => {
    const { key, general, vector } = word;
    const position = positionIn(vocabulary, word);
    const users = position < 0 ? 0 : vocabulary.users[position] - own;
    const times = position < 0 ? 0 : Math.max(vocabulary.times[position] - own * count, 0);
    const expected = 1 - Math.exp(-general * usualLength);
    const reach =
      (users + Number(taskKeys.has(key)) + prior.responses * expected) /
      (others + 1 + prior.responses);
    const keyness = reach / expected;
    const fewest = (others * expected) / 2;
    return {
      position,
      strangeness: Math.min(-Math.log(reach), mostStrangeness),
      rate: (times + prior.words * general) / (otherWords + prior.words),
      fit: Math.log(0.5 + 0.5 * keyness),
      core: keyness > Math.E ? (Math.log(keyness) - 1) * reach : 0,
      absence: users < fewest ? Math.log((fewest + 0.5) / (users + 0.5)) : 0,
      nearness: isContent && vector ? closeness(vector, centre) / centreLength : 0
    };
  });
  return { text, uses, useAt, themes, standings, background, self, centre };
}
