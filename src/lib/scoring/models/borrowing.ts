import { InputError } from '../../input-error';
import type { Criterion, Task } from '../task';
import { textIndexSource } from './features/indices';
import { sentencePatterns } from './features/wording';
import type { Marker } from './marker';
import { recipeFor, type Recipe } from './recipes/recipe';
import { trainByRecipe } from './train';
import type { Example, Training, TrainingOptions } from './types';

/** A task that has been marked before, and its marks. */
export interface Lender {
  task: Task;
  examples: Example[];
}

function isSameCriterion(first: Criterion, second: Criterion): boolean {
  return (['key', 'min', 'max', 'step'] as const).every((field) => first[field] === second[field]);
}

/** Whether marks on one task mean what they would on another: the same kind, keys and scales. */
export function canLend(earlier: Task, task: Task): boolean {
  return (
    earlier.kind === task.kind &&
    task.criteria.every((own) => earlier.criteria.some((other) => isSameCriterion(own, other)))
  );
}

/** Reads how a text is written and nothing of what it is about, which a new prompt changes. */
function portableRecipe(task: Task): Recipe {
  const recipe = recipeFor(task);
  return {
    ...recipe,
    textSources: [textIndexSource],
    markSources: [],
    wording: recipe.wording.filter(({ source }) => source === sentencePatterns)
  };
}

/**
 * An additive marker for a new task, from the marks on earlier ones. Those are no evidence on the new
 * task, so it keeps no mark by itself. `heldOut` follows the lenders' examples in order.
 */
export async function trainBorrowed(
  task: Task,
  lenders: Lender[],
  options: TrainingOptions = {}
): Promise<Training<Marker>> {
  const unfit = lenders.find((lender) => !canLend(lender.task, task));
  if (unfit) {
    throw new InputError(
      `"${unfit.task.title}" has a different rubric, so it cannot lend a marker.`
    );
  }
  const examples = lenders.flatMap((lender) =>
    lender.examples.map((example) => ({ ...example, isEvidence: false }))
  );
  const [training] = await trainByRecipe(
    task,
    examples,
    ['additive'],
    options,
    portableRecipe(task)
  );
  delete training.marker.familiarity;
  return training;
}
