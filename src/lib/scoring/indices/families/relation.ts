import { defineFamily, type Draft } from '../define';
import type { IndexDescription, Topic } from '../types';

/** How a text compares with one of its task's texts. */
export interface Comparison {
  similarity: number;
  sentenceSimilarity: number;
  leastSimilarity: number;
  openingSimilarity: number;
  closingSimilarity: number;
  sharedWords: number;
  coverage: number;
  ownWords: number;
  copied: number;
  longestCopy: number;
}

export type Reference = 'prompt' | 'source';

export interface TaskIndexDefinition extends IndexDescription {
  reference: Reference;
  part: keyof Comparison;
}

const skill = 'Answering the task';
const closeness: Record<Reference, Topic> = {
  prompt: {
    skill,
    high: 'Stays close to the question',
    low: 'Further from the question than most',
    advice: {
      aim: 'more',
      text: 'Read the question again, and check that this part helps to answer it.'
    }
  },
  source: {
    skill,
    high: 'Draws on the passage',
    low: 'Draws little on the passage',
    advice: {
      aim: 'more',
      text: 'Back up your point with a detail from the passage, and say what it shows.'
    }
  }
};
const ownIdeas: Topic = {
  skill: 'Ideas and detail',
  high: 'Brings in material of its own',
  low: 'Adds little material of its own'
};

function indicesFor(reference: Reference, other: string): Draft<TaskIndexDefinition>[] {
  const topic = closeness[reference];
  const copying: Topic = {
    skill,
    high: `Repeats the wording of ${other}`,
    low: `Seldom repeats the wording of ${other}`,
    advice: {
      aim: 'less',
      text: `These words come straight from ${other}. Put them in your own words, or use quotation marks.`
    }
  };
  const byMeaning = 'Compares what the words mean, so different words on the same subject count.';
  const drafts: Omit<Draft<TaskIndexDefinition>, 'name' | 'reference'>[] = [
    {
      part: 'similarity',
      label: `Closeness to ${other}`,
      meaning: byMeaning,
      topic,
      prior: 'helps'
    },
    {
      part: 'sentenceSimilarity',
      label: `Closeness of the average sentence to ${other}`,
      meaning: byMeaning,
      topic
    },
    {
      part: 'leastSimilarity',
      label: `Closeness of the furthest sentence to ${other}`,
      meaning: byMeaning,
      topic
    },
    {
      part: 'openingSimilarity',
      label: `Closeness of the first sentence to ${other}`,
      meaning: byMeaning,
      topic
    },
    {
      part: 'closingSimilarity',
      label: `Closeness of the last sentence to ${other}`,
      meaning: byMeaning,
      topic
    },
    {
      part: 'sharedWords',
      label: `Share of content words that are in ${other}`,
      meaning: 'Nouns, verbs, adjectives and adverbs, in any form.',
      topic,
      isShare: true
    },
    {
      part: 'coverage',
      label: `Share of the content words of ${other} that are used`,
      meaning: 'Each counts once, in any form.',
      topic,
      isShare: true,
      prior: 'helps'
    },
    {
      part: 'ownWords',
      label: `Different content words that are not in ${other}`,
      meaning: 'Each counts once, and only if it is spelt correctly.',
      topic: ownIdeas,
      prior: 'helps'
    },
    {
      part: 'copied',
      label: `Share of words taken straight from ${other}`,
      meaning: 'Words in runs of four or more that match it exactly.',
      topic: copying,
      isShare: true
    },
    {
      part: 'longestCopy',
      label: `Longest run of words taken from ${other}`,
      meaning: 'Runs of fewer than four words do not count.',
      topic: copying
    }
  ];
  return drafts.map((draft) => ({
    ...draft,
    reference,
    name: `${reference}.${draft.part.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}`
  }));
}

export const relationIndices: TaskIndexDefinition[] = defineFamily('relation', [
  ...indicesFor('prompt', 'the question'),
  ...indicesFor('source', 'the passage')
]);
