import { counted } from '../../wording';
import { clamp, sum } from '../statistics';
import type { ErrorBudget } from './types';

/** The chance, over its whole time in post, that a marker within its budget is stopped. */
const falseAlarmRisk = 0.05;

/** The ways to be over budget that are watched for: how many times the odds of a miss have grown. */
const suspicions = [
  { odds: 1.3, weight: 0.1 },
  { odds: 2, weight: 0.25 },
  { odds: 4, weight: 0.65 }
];
/** The weight on a marker having been over budget from its first day. */
const fromTheStart = 0.5;
/** Half of the weight on a later decline lies within this many spot checks. */
const horizon = 100;

export interface RunningCheck {
  n: number;
  misses: number;
  /** The number of spot checks after which the marker had to be stopped, or null. */
  stoppedAfter: number | null;
  /** From 0 to 1: how near the evidence now is to stopping it. */
  alarm: number;
}

/**
 * Tests spot checks, oldest first, against the budget. It may be read after every one.
 *
 * The evidence is a weighted sum of likelihood ratios, one for each size of decline and each moment
 * at which it might have begun, so a long good record cannot hide a recent fall. Within budget, that
 * sum is a supermartingale, and Ville's inequality bounds the chance that it ever reaches the limit.
 *
 * `criteria` is how many criteria of the same marker are being checked. They share the risk.
 */
export function runningCheck(
  isMissed: boolean[],
  budget: Pick<ErrorBudget, 'misses'>,
  criteria = 1
): RunningCheck {
  const limit = criteria / falseAlarmRisk;
  const unspentAfter = (checks: number): number =>
    checks === 0 ? 1 : ((1 - fromTheStart) * horizon) / (horizon + checks - 1);
  let stakes = suspicions.map(() => 0);
  let evidence = 1;
  let stoppedAfter: number | null = null;
  for (let at = 0; at < isMissed.length && stoppedAfter === null; at++) {
    const fresh = unspentAfter(at) - unspentAfter(at + 1);
    stakes = suspicions.map(({ odds, weight }, which) => {
      const ratio = (isMissed[at] ? odds : 1) / (1 + budget.misses * (odds - 1));
      return (stakes[which] + fresh * weight) * ratio;
    });
    evidence = sum(stakes) + unspentAfter(at + 1);
    if (evidence >= limit) stoppedAfter = at + 1;
  }
  return {
    n: isMissed.length,
    misses: isMissed.filter(Boolean).length,
    stoppedAfter,
    alarm: clamp(Math.log(evidence) / Math.log(limit), 0, 1)
  };
}

export function describeRunningCheck({ n, misses, stoppedAfter }: RunningCheck): string {
  if (n === 0) return 'No spot checks have been marked yet.';
  const record = `It missed on ${misses} of ${counted(n, 'spot check')}`;
  return stoppedAfter === null
    ? `${record}, which does not show that it is over its budget.`
    : `${record}, with a run of misses that its budget cannot explain.`;
}
