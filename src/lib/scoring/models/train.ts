import { InputError } from '../../input-error';
import { keepThreshold } from '../agreement/budget';
import type { Trustworthiness } from '../explain/types';
import { measureTrustworthiness } from '../explain/trustworthiness';
import { indexSetVersion } from '../indices/analyse';
import { isOnScale } from '../scale';
import { learnFamiliarity } from '../screening/familiarity';
import type { Criterion, Task } from '../task';
import { evidenceOf } from './evidence';
import { fitCriteria, type Fitted } from './fitting';
import { inSettledOrder } from './folds';
import { checkGuidance } from './guidance';
import { packOrder } from './helper-threads';
import { kindNamed, quickKinds } from './kinds';
import type { Marker } from './marker';
import { gatherPool, type Pool } from './pool';
import { recipeFor, type Recipe } from './recipes/recipe';
import { combineBest } from './recommended';
import { planRounds, predictHeldOut } from './rounds';
import { fewestTrainingMarks } from './types';
import type { Example, MarkerKind, Training, TrainingOptions } from './types';

/** Vocabulary and scaling are steady long before this many texts. */
const mostUnmarked = 5000;

function checkExamples(task: Task, examples: Example[]): void {
  for (const criterion of task.criteria) {
    const { key, name } = criterion;
    const wrong = examples.find(
      ({ scores }) => key in scores && !isOnScale(criterion, scores[key])
    );
    if (wrong) {
      const score = wrong.scores[key];
      throw new InputError(
        `Response "${wrong.id}" has ${score}, which is not a score for ${name}.`
      );
    }
  }
  if (examples.length < fewestTrainingMarks) {
    throw new InputError(
      `A marker needs at least ${fewestTrainingMarks} marked responses to learn from, and there are ${examples.length}.`
    );
  }
}

/** Gives the marked examples too, in the order that the pool has them. */
export function poolFor(
  task: Task,
  examples: Example[],
  recipe: Recipe,
  options: TrainingOptions
): { pool: Pool; settled: Example[] } {
  const { seed = 0, guidance = {}, unmarked = [] } = options;
  const marked = examples.filter(({ scores }) => task.criteria.some(({ key }) => key in scores));
  checkExamples(task, marked);
  const settled = inSettledOrder(
    marked,
    seed,
    ({ analysis }) => analysis.text,
    ({ scores }) => task.criteria.map(({ key }) => scores[key]).join()
  );
  const others = inSettledOrder(unmarked, seed, ({ text }) => text).slice(0, mostUnmarked);
  return {
    pool: gatherPool(
      { task, recipe, guidance, seed, examples: settled },
      others,
      options.helpers?.multiply
    ),
    settled
  };
}

function trustworthinessOf({ part, lesson }: Fitted, { min, max }: Criterion): Trustworthiness {
  const range = (max - min) / (part.calibration.stretch || 1);
  const { rows, seed } = lesson;
  return measureTrustworthiness(kindNamed(part.kind), part.model, rows, { range, seed });
}

/** As `trainMarkers`, with a recipe that may be a part of the task's own. */
export async function trainByRecipe(
  task: Task,
  examples: Example[],
  kinds: MarkerKind[],
  options: TrainingOptions,
  recipe: Recipe
): Promise<Training<Marker>[]> {
  const { onProgress } = options;
  checkGuidance(task, kinds, options.guidance ?? {});
  onProgress?.(0, 'Studying the responses');
  const { pool, settled } = poolFor(task, examples, recipe, options);
  const shared = planRounds(settled, kinds);
  const helped = options.helpers?.test(packOrder(pool, shared));
  const fitCount = (shared.rounds.length + 1) * task.criteria.length;
  let fitsDone = 0;
  const report = (step: string): void => onProgress?.(0.1 + (0.9 * fitsDone++) / fitCount, step);

  const analyses = settled.map(({ analysis }) => analysis);
  const { seed, guidance, sources } = pool;
  const familiarity = learnFamiliarity(task, analyses, options.unmarked);
  const trainings = kinds.map((kind): Training<Marker> => ({
    marker: { kind, task, indexSetVersion, seed, guidance, sources, criteria: {}, familiarity },
    heldOut: [],
    trustworthiness: {}
  }));
  // This comes first because it is the one part that helpers cannot take.
  for await (const { criterion, fits } of fitCriteria(pool, kinds, [...settled.keys()])) {
    report('Learning from all the marks');
    trainings.forEach(({ marker, trustworthiness }, at) => {
      marker.criteria[criterion.key] = { ...fits[at].part };
      trustworthiness[criterion.key] = trustworthinessOf(fits[at], criterion);
    });
  }

  const onFit = (): void => report('Testing on marks that it has not seen');
  const heldOut = await predictHeldOut(pool, shared, onFit, helped);
  const places = new Map(settled.map((example, text) => [example, text]));
  trainings.forEach((training, at) => {
    training.heldOut = examples.map((example) => heldOut[at][places.get(example) ?? -1] ?? {});
    for (const criterion of task.criteria) {
      const evidence = evidenceOf(criterion.key, examples, training.heldOut);
      const { doubtLimit } = keepThreshold(task.kind, criterion, evidence);
      training.marker.criteria[criterion.key].doubtLimit = doubtLimit;
    }
  });
  onProgress?.(1, 'Done');
  return trainings;
}

/**
 * Trains a marker of each kind, in order, on the same folds and features. An example with no scores
 * is passed over, and has no held-out predictions.
 */
export function trainMarkers(
  task: Task,
  examples: Example[],
  kinds: MarkerKind[],
  options: TrainingOptions = {}
): Promise<Training<Marker>[]> {
  return trainByRecipe(task, examples, kinds, options, recipeFor(task));
}

/** Trains the quick kinds, and takes for each criterion the one that the app would recommend. */
export async function trainRecommended(
  task: Task,
  examples: Example[],
  options: TrainingOptions = {}
): Promise<Training<Marker>> {
  return combineBest(
    examples,
    await trainMarkers(task, examples, [...quickKinds, 'length'], options)
  );
}
