import type { Numbers } from '../statistics';
import { kappaFrom } from './moments';

/**
 * Agreement beyond chance, with large misses costing more: 1 is perfect, 0 is chance.
 * Uses moments, not a table, so that score levels nobody used still count as distance.
 * Undefined when both sides give one and the same score throughout.
 */
export function quadraticWeightedKappa(person: Numbers, marker: Numbers): number | undefined {
  let [first, second, firstSquare, secondSquare, product] = [0, 0, 0, 0, 0];
  for (let at = 0; at < person.length; at++) {
    first += person[at];
    second += marker[at];
    firstSquare += person[at] * person[at];
    secondSquare += marker[at] * marker[at];
    product += person[at] * marker[at];
  }
  const totals = [first, second, firstSquare, secondSquare, product];
  const kappa = kappaFrom(totals.map((total) => total / person.length));
  return Number.isFinite(kappa) ? kappa : undefined;
}
