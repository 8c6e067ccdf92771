import { expect, test } from 'vitest';
import { wilcoxon } from '../../../bench/answers/wilcoxon';

const zeros = Array(10).fill(0);

test('the p-value is the share of all choices of sign that are as one-sided', () => {
  expect(wilcoxon([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], zeros)).toBe(2 / 1024);
  // Negative ranks that add to 3 or less: none, {1}, {2}, {3} and {1, 2}.
  expect(wilcoxon([1, 2, -3, 4, 5, 6, 7, 8, 9, 10], zeros)).toBe(10 / 1024);
  expect(wilcoxon([1, -1, 0], zeros)).toBe(1);
});
