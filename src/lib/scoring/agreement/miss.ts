import { levelCount, type Scale } from '../scale';
import type { TaskKind } from '../task';

const toleratedShareOfRange = 0.15;
/** From this many levels up, two people often differ by one level on an essay. */
const fineEssayScale = 4;

/** The largest difference from a person's score that is not a miss, in the criterion's units. */
export function missTolerance(taskKind: TaskKind, criterion: Scale): number {
  const steps = levelCount(criterion) - 1;
  const byRange = Math.floor(toleratedShareOfRange * steps + 1e-9);
  const always = taskKind === 'essay' && steps + 1 >= fineEssayScale ? 1 : 0;
  return Math.max(byRange, always) * criterion.step;
}

export function isMiss(
  taskKind: TaskKind,
  criterion: Scale,
  person: number,
  score: number
): boolean {
  return Math.abs(person - score) > missTolerance(taskKind, criterion) + 1e-9;
}
