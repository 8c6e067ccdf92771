import { clauseIndices } from './families/clauses';
import { connectiveIndices } from './families/connectives';
import { diversityIndices } from './families/diversity';
import { lengthIndices } from './families/length';
import { mechanicsIndices } from './families/mechanics';
import { overlapIndices } from './families/overlap';
import { phraseIndices } from './families/phrases';
import { phrasingIndices } from './families/phrasing';
import { readabilityIndices } from './families/readability';
import { relationIndices, type TaskIndexDefinition } from './families/relation';
import { sentimentIndices } from './families/sentiment';
import { similarityIndices } from './families/similarity';
import { sophisticationIndices } from './families/sophistication';
import type { IndexDefinition } from './types';

/** The indices that depend on the text alone, in the order of `Analysis.values`. */
export const textIndices: IndexDefinition[] = [
  ...lengthIndices,
  ...mechanicsIndices,
  ...overlapIndices,
  ...similarityIndices,
  ...connectiveIndices,
  ...diversityIndices,
  ...sophisticationIndices,
  ...clauseIndices,
  ...phraseIndices,
  ...phrasingIndices,
  ...sentimentIndices,
  ...readabilityIndices
];

/** The indices that compare a text with its task, in the order that `taskMeasurer` gives them. */
export const taskIndices: TaskIndexDefinition[] = relationIndices;

const byName = new Map([...textIndices, ...taskIndices].map((index) => [index.name, index]));

export function findIndex(name: string): IndexDefinition | TaskIndexDefinition | undefined {
  return byName.get(name);
}
