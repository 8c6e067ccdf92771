import { z } from 'zod';
import { taskIndices, textIndices } from '../../indices/catalogue';
import { taskMeasurer } from '../../indices/relation';
import type { Feature, TextSource } from './source';

/** Marks rise about evenly with the fourth root of length. */
const lengthPower = 0.25;
const lengths = ['length.words', 'length.letters'];

function featuresOf(definitions: Omit<Feature, 'revealsAnswers'>[]): Feature[] {
  return definitions.map(({ name, label, skill, rule, prior }) => ({
    name,
    label,
    skill,
    revealsAnswers: false,
    // Most indices are counts and rates, where the first few matter more than the last.
    power: lengths.includes(name) ? lengthPower : 0.5,
    ...(rule && { rule }),
    ...(prior && { prior })
  }));
}

/** The indices that depend on the text alone. */
export const textIndexSource: TextSource<null> = {
  name: 'text',
  stateSchema: z.null(),
  fit: (_, texts) => ({
    state: null,
    features: featuresOf(textIndices),
    rows: texts.map(({ values }) => values)
  }),
  measurer: () => (analysis) => analysis.values
};

/** The indices of a text's relation to the prompt and the source passage. */
export const taskIndexSource: TextSource<null> = {
  name: 'task',
  stateSchema: z.null(),
  fit: (task, texts) => ({
    state: null,
    features: featuresOf(taskIndices),
    rows: texts.map(taskMeasurer(task))
  }),
  measurer: taskMeasurer
};

/** What the length yardstick reads. */
export const lengthSource: TextSource<null> = {
  name: 'length',
  stateSchema: z.null(),
  fit: (task, texts) => ({
    state: null,
    features: [
      { name: 'lengthAlone', label: 'Length', skill: 'Ideas and detail', revealsAnswers: false }
    ],
    rows: texts.map(lengthSource.measurer(task, null))
  }),
  measurer: () => (analysis) => Float32Array.of(analysis.words.length ** lengthPower)
};
