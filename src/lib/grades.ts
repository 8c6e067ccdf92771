import { highestTotal } from './scoring/scale';
import type { Rubric } from './server/db/schema/tasks';

interface Total {
  total: number;
  outOf: number;
}

/** A total on the rubric's own scale, from which an exemption or a summed double marking departs. */
export function scaledTotal(
  { criteria }: Pick<Rubric, 'criteria'>,
  { total, outOf }: Total
): number {
  return outOf === 0 ? total : Math.round((1e6 * total * highestTotal(criteria)) / outOf) / 1e6;
}

/** Undefined when the rubric has no boundaries, or the total lies below them all. */
export function gradeOf(
  rubric: Pick<Rubric, 'criteria' | 'boundaries'>,
  total: Total
): string | undefined {
  const scaled = scaledTotal(rubric, total);
  return rubric.boundaries
    .toSorted((one, other) => other.from - one.from)
    .find(({ from }) => scaled >= from)?.grade;
}
