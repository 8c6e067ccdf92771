import { lengthIndices } from './families/length';
import { relationIndices, type TaskIndexDefinition } from './families/relation';
import { sophisticationIndices } from './families/sophistication';
import type { IndexDefinition } from './types';

/** The indices that depend on the text alone, in the order of `Analysis.values`. */
export const textIndices: IndexDefinition[] = [...lengthIndices, ...sophisticationIndices];

/** The indices that compare a text with its task, in the order that `taskMeasurer` gives them. */
export const taskIndices: TaskIndexDefinition[] = relationIndices;

const byName = new Map([...textIndices, ...taskIndices].map((index) => [index.name, index]));

export function findIndex(name: string): IndexDefinition | TaskIndexDefinition | undefined {
  return byName.get(name);
}
