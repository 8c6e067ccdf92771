import { totalOf, type Scale } from '../scale';
import { sum } from '../statistics';
import type { Criterion } from '../task';
import { measureAgreement, type Agreement } from './agreement';
import type { Figure } from './figure';
import { estimate, squareRoot } from './interval';
import type { Pair } from './moments';
import type { Evidence, EvidenceRow } from './types';

/** On the responses that have evidence for every criterion. */
export interface TotalScorecard extends Agreement {
  /** The mean absolute error of the total, in its own points. */
  error: Figure;
  /** The same, but errors on different criteria cannot cancel: 4-4-4-4 is 6 away from 3-5-2-6. */
  profileDistance: Figure;
}

/** For each response with evidence on every criterion, its rows in the order of the rubric. */
export function joinProfiles(criteria: Criterion[], evidence: Evidence): EvidenceRow[][] {
  const byId = criteria.map(({ key }) => new Map(evidence[key]?.map((row) => [row.id, row])));
  return [...byId[0].keys()]
    .map((id) => byId.flatMap((rows) => rows.get(id) ?? []))
    .filter((profile) => profile.length === criteria.length);
}

export function profileTotal(
  criteria: Criterion[],
  profile: EvidenceRow[],
  side: 'person' | 'score'
): number {
  return totalOf(
    criteria,
    Object.fromEntries(criteria.map(({ key }, at) => [key, profile[at][side]]))
  );
}

/** The scale of the total. Its step is the least that one level of a criterion is worth. */
export function totalScale(criteria: Criterion[]): Scale {
  const steps = criteria.map(({ step, weight }) => step * weight).filter((step) => step > 0);
  return {
    min: sum(criteria.map(({ min, weight }) => min * weight)),
    max: sum(criteria.map(({ max, weight }) => max * weight)),
    step: steps.length > 0 ? Math.min(...steps) : 1
  };
}

export function measureTotal(criteria: Criterion[], evidence: Evidence): TotalScorecard {
  const scale = totalScale(criteria);
  const profiles = joinProfiles(criteria, evidence);
  const pairs = profiles.map((profile): Pair => [
    profileTotal(criteria, profile, 'person'),
    profileTotal(criteria, profile, 'score')
  ]);
  const distances = profiles.map((profile) =>
    sum(profile.map(({ person, score }, at) => criteria[at].weight * Math.abs(score - person)))
  );
  const average = (gaps: number[]): Figure =>
    estimate(gaps, { terms: (gap) => [gap], statistic: ([gap]) => gap, transform: squareRoot }, [
      scale.step,
      scale.step
    ]);
  return {
    ...measureAgreement(scale, pairs),
    error: average(pairs.map(([person, score]) => Math.abs(score - person))),
    profileDistance: average(distances)
  };
}
