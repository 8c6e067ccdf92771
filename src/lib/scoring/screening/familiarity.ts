import { z } from 'zod';
import { textIndices } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import { inSettledOrder } from '../models/folds';
import { quantile } from '../statistics';
import type { Task } from '../task';
import { findFaults, type Lengths } from './faults';
import { gaugesSchema, learnGauges } from './topic/gauges';
import { profileOf } from './topic/profile';
import { backgroundSchema, learnBackground } from './topic/reading';
import { fewestWords, noBackground, signsOf } from './topic/straying';
import fitted from './topic/weights.json';
import { learnVocabulary, listUses } from './vocabulary';

/** What the responses that a marker learned from were like. It holds no one's sentences. */
export const familiaritySchema = z.object({
  /** How many were marked, and how long they were. */
  marked: z.int(),
  words: z.object({ fewest: z.number(), usual: z.number(), most: z.number() }),
  background: backgroundSchema,
  /** Null for short answers, and when there were too few essays. */
  gauges: gaugesSchema.nullable(),
  /** The lowest and highest value of each index, or null where it never varied. Empty for short answers. */
  ranges: z.array(z.tuple([z.number(), z.number()]).nullable())
});
export type Familiarity = z.output<typeof familiaritySchema>;

function rangesOf(analyses: Analysis[]): Familiarity['ranges'] {
  const lows = new Float32Array(textIndices.length).fill(Infinity);
  const highs = new Float32Array(textIndices.length).fill(-Infinity);
  for (const { values } of analyses) {
    for (let at = 0; at < values.length; at++) {
      if (values[at] < lows[at]) lows[at] = values[at];
      if (values[at] > highs[at]) highs[at] = values[at];
    }
  }
  // Adding 0 turns -0, which a marker's file cannot hold, into 0.
  return Array.from(lows, (low, at) => (highs[at] > low ? [low + 0, highs[at] + 0] : null));
}

/** An order of their own makes a sample, and every sum, the same however the texts arrive. */
function writtenInOrder(analyses: Analysis[]): Analysis[] {
  const written = analyses.filter(({ words }) => words.length > 0);
  return inSettledOrder(written, 0, ({ text }) => text);
}

/** Too few essays cannot say what is usual, and more than enough only take longer. */
const essays = { fewest: 8, mostInBackground: 1200, mostForLimits: 600 };

function learnTopic(
  task: Task,
  marked: Analysis[],
  unmarked: Analysis[],
  lengths: Lengths
): Pick<Familiarity, 'background' | 'gauges'> {
  // A text that is there twice could not be left out, and would vouch for itself.
  const distinct = new Map([...marked, ...unmarked].map((essay) => [essay.text, essay]));
  const profiles = new Map(
    distinct
      .values()
      .take(essays.mostInBackground)
      .map((essay) => [essay.text, profileOf(essay)])
  );
  const background = learnBackground([...profiles.values()]);
  const sample = marked.slice(0, essays.mostForLimits);
  const sound = sample.filter((essay) => findFaults(task, essay, lengths).length === 0);
  const signs = sound
    .filter(({ words }) => words.length >= fewestWords.padded)
    .map(({ text }) => signsOf(task, profiles.get(text)!, background));
  if (signs.length < essays.fewest) return { background, gauges: null };
  return { background, gauges: learnGauges(signs, 1 - sound.length / sample.length, fitted) };
}

/**
 * Unmarked essays show what the class wrote about, but only marked ones set the limits: no one has read
 * the others, and a few tricks among them would pass for normal.
 */
export function learnFamiliarity(
  task: Task,
  analyses: Analysis[],
  unmarked: Analysis[] = []
): Familiarity {
  const marked = writtenInOrder(analyses);
  const counts = Float64Array.from(marked, ({ words }) => words.length).sort();
  const length = (share: number): number => (counts.length > 0 ? quantile(counts, share) : 0);
  const words = { fewest: length(0), usual: length(0.5), most: length(1) };
  const known = { marked: marked.length, words };
  if (task.kind === 'short-answer') {
    const vocabulary = learnVocabulary(marked.map((answer) => listUses(answer.words)));
    return { ...known, background: { ...noBackground, vocabulary }, gauges: null, ranges: [] };
  }
  return {
    ...known,
    ...learnTopic(task, marked, writtenInOrder(unmarked), words),
    ranges: rangesOf(marked)
  };
}
