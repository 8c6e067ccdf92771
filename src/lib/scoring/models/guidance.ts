import { InputError } from '../../input-error';
import { taskIndices, textIndices } from '../indices/catalogue';
import type { Guidance } from '../indices/types';
import type { Task } from '../task';
import { directionOf } from './features/columns';
import { kindNamed } from './kinds';
import { recipeFor } from './recipes/recipe';
import { hirableKinds, type MarkerKind } from './types';

/** The kinds that provably obey some guidance, along with the rules that it leaves in force. */
export function kindsThatObey(guidance: Guidance): MarkerKind[] {
  const hasDirections =
    Object.values(guidance).some((wish) => wish === 'helps' || wish === 'hurts') ||
    [...textIndices, ...taskIndices].some((index) => directionOf(index, guidance));
  return hirableKinds.filter((kind) => !hasDirections || kindNamed(kind).obeysDirections);
}

/** Refuses guidance that a marker could not be held to. */
export function checkGuidance(task: Task, kinds: MarkerKind[], guidance: Guidance): void {
  const obedient = kindsThatObey(guidance);
  const unable = hirableKinds.find((kind) => kinds.includes(kind) && !obedient.includes(kind));
  if (unable) throw new InputError(`A marker of the kind "${unable}" cannot obey this guidance.`);

  for (const { source } of recipeFor(task).wording) {
    if (!directionOf(source.feature, guidance)) continue;
    throw new InputError(`"${source.feature.label}" can be ignored, but not given a direction.`);
  }
}
