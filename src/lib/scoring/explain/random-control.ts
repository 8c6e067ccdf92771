import type { Attribution } from '../models/kind';
import { shuffled, type Random } from '../random';
import { sum } from '../statistics';

/**
 * The control that any real explainer must beat. It adds up to the mark like the others, but shares
 * the distance from the base at random among randomly chosen features.
 */
export function randomControl(like: Attribution, random: Random, featureCount = 32): Attribution {
  const distance = sum(like.contributions);
  const chosen = shuffled([...like.contributions.keys()], random).slice(0, featureCount);
  const shares = chosen.map(() => 1 - random());
  const contributions = new Float64Array(like.contributions.length);
  for (const [at, feature] of chosen.entries()) {
    contributions[feature] = (distance * shares[at]) / sum(shares);
  }
  return { base: like.base, contributions, residual: 0 };
}
