import { covariance, mean, variance, type Numbers } from '../statistics';

/**
 * Agreement beyond chance, with large misses costing more: 1 is perfect, 0 is chance.
 * Uses moments, not a table, so that score levels nobody used still count as distance.
 * Undefined when both sides give one and the same score throughout.
 */
export function quadraticWeightedKappa(person: Numbers, marker: Numbers): number | undefined {
  const byChance = variance(person) + variance(marker) + (mean(person) - mean(marker)) ** 2;
  return byChance > 1e-12 ? (2 * covariance(person, marker)) / byChance : undefined;
}
