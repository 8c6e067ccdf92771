import { sum } from '../../src/lib/scoring/statistics';

/**
 * The exact two-sided p-value of Wilcoxon's signed-rank test on pairs. Equal pairs are dropped, and
 * equal gaps share their mean rank.
 */
export function wilcoxon(first: number[], second: number[]): number {
  const gaps = first.map((value, at) => Number((value - second[at]).toFixed(9))).filter(Boolean);
  const sizes = gaps.map(Math.abs).sort((one, other) => one - other);
  // Doubled, so that shared ranks are whole numbers.
  const ranks = gaps.map(
    (gap) => sizes.indexOf(Math.abs(gap)) + sizes.lastIndexOf(Math.abs(gap)) + 2
  );
  const positive = sum(ranks.filter((_, at) => gaps[at] > 0));

  let chances = Array.from({ length: sum(ranks) + 1 }, (_, total) => Number(total === 0));
  for (const rank of ranks) {
    const before = chances;
    chances = before.map((chance, total) => (chance + (before[total - rank] ?? 0)) / 2);
  }
  return Math.min(2 * sum(chances.slice(0, Math.min(positive, sum(ranks) - positive) + 1)), 1);
}
