/* False explainers, which show what a trustworthiness figure is worth. */
import type { Attribution } from '../models/kind';
import { randomNormal, shuffled, type Random } from '../random';
import { dot, sum } from '../statistics';

/** Random amounts on random features, about as large in all as a real explanation. */
export function randomControl(like: Attribution, random: Random, featureCount = 32): Attribution {
  const chosen = shuffled([...like.contributions.keys()], random).slice(0, featureCount);
  const size = Math.sqrt(dot(like.contributions, like.contributions) / chosen.length);
  const contributions = new Float64Array(like.contributions.length);
  for (const feature of chosen) contributions[feature] = size * randomNormal(random);
  return { base: like.base, contributions, residual: 0 };
}

/**
 * Knows the mark and nothing else, and gives every feature the same part in it. Where features
 * mostly point the same way, that alone forecasts well, so it is the harder control to beat.
 */
export function equalSharesControl({ base, contributions }: Attribution): Attribution {
  const share = sum(contributions) / contributions.length;
  return { base, contributions: contributions.map(() => share), residual: 0 };
}
