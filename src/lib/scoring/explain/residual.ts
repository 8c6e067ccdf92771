import type { Attribution } from '../models/kind';
import { sum } from '../statistics';

/** Makes sampled contributions add up, by sharing the shortfall in proportion to their size. */
export function spreadResidual(base: number, estimates: Float64Array, output: number): Attribution {
  const residual = output - base - sum(estimates);
  const size = sum(estimates.map(Math.abs));
  const contributions = estimates.map(
    (value) => value + residual * (size > 0 ? Math.abs(value) / size : 1 / estimates.length)
  );
  return { base, contributions, residual };
}
