import { z } from 'zod';
import { measureTrustworthiness } from '../../explain/trustworthiness';
import { seededRandom } from '../../random';
import { mean } from '../../statistics';
import type { Fit, Lesson } from '../kind';
import { backendNames, loadBackend, type Backend } from './backend';
import { bagScorer } from './scorer';
import { bagSchema, type Bag } from './perceptron';
import { drawSettings, settingsSchema, soundSettings, type Settings } from './settings';
import { foldCount, trainBag, type BagFit } from './train';

const trialSchema = z.object({
  settings: settingsSchema,
  epochs: z.int(),
  /** The mean squared error of each mark's prediction by the member that did not learn it. */
  error: z.number(),
  /** F1 at the finer threshold. Measured only to choose among equally accurate trials. */
  trustworthiness: z.number().optional(),
  isChosen: z.boolean()
});

export const networkSchema = bagSchema.extend({
  trials: z.array(trialSchema),
  backend: z.enum(backendNames)
});

export type SearchTrial = z.output<typeof trialSchema>;

export interface Network extends Bag {
  trials: SearchTrial[];
  /** The backend that trained it. Any other can score with it. */
  backend: Backend['name'];
}

export interface SearchOptions {
  trialCount?: number;
  /** Fixes the number of hidden layers, which is otherwise searched too. */
  depth?: number;
  /** Multiplies the work that each trial may do. */
  effort?: number;
}

/** Errors within this share of the lowest count as equal. */
const tieMargin = 0.02;
const mostEpochs = 350;
/** A network that cannot take this many steps in its allowance is not worth a trial. */
const fewestSteps = 20;

/**
 * How many epochs a trial can afford. Work is counted in multiplications, never by the clock, so
 * that a seed gives the same marker on a slow machine as on a fast one.
 */
function affordableEpochs({ hidden, batchSize }: Settings, { rows }: Lesson, effort: number) {
  const first = rows[0].length * hidden[0] * foldCount;
  const later = hidden.slice(1).reduce((total, width, at) => total + width * hidden[at], 0);
  const steps = Math.ceil(rows.length / batchSize);
  const perStep = 120 * first + 2e6 * (hidden.length + 1);
  const perEpoch = rows.length * (2 * first + 3 * later * foldCount ** 2) + steps * perStep;
  const allowance = effort * (5e8 + 4e6 * rows.length);
  const epochs = Math.min(Math.floor(allowance / perEpoch), mostEpochs);
  return { epochs, isEnough: epochs >= 5 && epochs * steps >= fewestSteps };
}

function planTrials(lesson: Lesson, { trialCount = 3, depth, effort = 1 }: SearchOptions) {
  const random = seededRandom(lesson.seed + 1);
  const sound = soundSettings(depth);
  const soundEpochs = Math.max(
    affordableEpochs(sound, lesson, effort).epochs,
    10 + 3 * sound.hidden.length
  );
  const plans = [{ settings: sound, epochs: soundEpochs }];
  for (let draw = 0; plans.length < trialCount && draw < 200 * trialCount; draw++) {
    const settings = drawSettings(random, depth);
    const { epochs, isEnough } = affordableEpochs(settings, lesson, effort);
    if (isEnough) plans.push({ settings, epochs });
  }
  return plans;
}

function trustworthinessOf({ model }: BagFit, { rows, scale, seed }: Lesson): number | undefined {
  const options = { range: scale.max - scale.min, seed, trialCount: 50, mostRows: 16 };
  const found = measureTrustworthiness(bagScorer, model, rows, options);
  return found.status === 'measured' ? found.accuracy[0].f1 : undefined;
}

/** A seeded random search. Each trial is a whole bag on the same folds, and the best is kept. */
export async function searchNetworks(
  lesson: Lesson,
  options: SearchOptions = {}
): Promise<Fit<Network>> {
  const backend = await loadBackend();
  const results = planTrials(lesson, options).map(({ settings, epochs }) => {
    const fit = trainBag(backend.tf, lesson, settings, epochs);
    const error = mean(fit.unseen.map((output, row) => (output - lesson.marks[row]) ** 2));
    const trial: SearchTrial = { settings, epochs: fit.epochs, error, isChosen: false };
    return { fit, trial };
  });

  const ranked = results.toSorted((one, other) => one.trial.error - other.trial.error);
  const tied = ranked.filter(({ trial }) => trial.error <= ranked[0].trial.error * (1 + tieMargin));
  if (tied.length > 1) {
    for (const { fit, trial } of tied) {
      const f1 = trustworthinessOf(fit, lesson);
      if (f1 !== undefined) trial.trustworthiness = f1;
    }
    tied.sort(
      (one, other) => (other.trial.trustworthiness ?? 0) - (one.trial.trustworthiness ?? 0)
    );
  }
  const [{ fit, trial }] = tied;
  trial.isChosen = true;
  const trials = results.map((result) => result.trial);
  return { model: { ...fit.model, trials, backend: backend.name }, unseen: fit.unseen };
}
