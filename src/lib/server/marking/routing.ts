/** What a marker in post does with a response that it has read: keep the mark, or refer it. */
import { isKept } from '#lib/scoring/agreement/budget.ts';
import { isMiss } from '#lib/scoring/agreement/miss.ts';
import { totalScale } from '#lib/scoring/agreement/total.ts';
import type { Predictions } from '#lib/scoring/models/types.ts';
import { highestTotal, totalOf } from '#lib/scoring/scale.ts';
import type { Criterion, Scores } from '#lib/scoring/task.ts';
import { listed } from '#lib/wording.ts';
import type { Appointment } from '../db/schema/markers';
import type { Facts, Opinion } from './facts';
import type { NewReferral } from './referrals';
import { isDoubleMarked, openReferrals, personMark, plainScores, standingOf } from './standing';

export interface Routing {
  kept?: Scores;
  referrals: NewReferral[];
}

function referralOn(
  facts: Facts,
  { id }: Appointment,
  code: NewReferral['code'],
  criteria: Criterion[],
  word: (names: string) => string
): NewReferral[] {
  const isMade = facts.referrals.some((made) => made.appointmentId === id && made.code === code);
  if (criteria.length === 0 || isMade) return [];
  const message = word(listed(criteria.map(({ name }) => name)));
  const keys = criteria.map(({ key }) => key);
  return [{ responseId: facts.id, appointmentId: id, code, criteria: keys, message }];
}

function secondMark(facts: Facts, appointment: Appointment, predicted: Predictions): Routing {
  const disputed = facts.criteria.filter((criterion) => {
    const { key } = criterion;
    const first = personMark(facts, key, 'first');
    if (!first || personMark(facts, key, 'final') || !predicted[key]) return false;
    const { kind } = facts.assignment.task;
    const isFar = isMiss(kind, criterion, first.scores[key], predicted[key].score);
    return isFar && appointment.heldCriteria.includes(key);
  });
  const word = (names: string): string => `The second marker is far from this mark on ${names}.`;
  return { referrals: referralOn(facts, appointment, 'disagreement', disputed, word) };
}

function automark(
  facts: Facts,
  appointment: Appointment,
  unmarked: Criterion[],
  predicted: Predictions
): Routing {
  // Where it may keep nothing, the work stays an ordinary blind sample, so that evidence can grow.
  const entrusted = unmarked.filter(({ key }) => appointment.doubtLimits[key] !== null);
  const sure = entrusted.filter(({ key }) =>
    isKept({ doubtLimit: appointment.doubtLimits[key] }, predicted[key].doubt)
  );
  const unsure = entrusted.filter((criterion) => !sure.includes(criterion));
  const word = (names: string): string => `The marker is not sure enough of ${names}.`;
  const kept = Object.fromEntries(sure.map(({ key }) => [key, predicted[key].score]));
  return {
    kept: sure.length > 0 ? kept : undefined,
    referrals: referralOn(facts, appointment, 'unsure', unsure, word)
  };
}

/** Gives nothing once the marker has dealt with the response, so it can be asked again and again. */
export function route(facts: Facts, { appointment, prediction }: Opinion): Routing {
  const nothing = { referrals: [] };
  if (!prediction || prediction.isHeldOut || facts.isForPeople || facts.result) return nothing;
  const { id, post, heldCriteria } = appointment;
  if (post === 'second-marker') return secondMark(facts, appointment, prediction.criteria);

  const unmarked = facts.criteria.filter(
    ({ key }) =>
      heldCriteria.includes(key) &&
      !personMark(facts, key, 'first') &&
      !personMark(facts, key, 'final')
  );
  const hasActed = [...facts.marks, ...facts.referrals].some((row) => row.appointmentId === id);
  if (unmarked.length === 0 || hasActed) return nothing;

  const open = openReferrals(facts);
  const isKnown = (code: string): boolean =>
    facts.referrals.some((made) => made.code === code && made.appointmentId === null) ||
    open.some((made) => made.code === code);
  if (prediction.referrals.length > 0) {
    const unknown = prediction.referrals.filter(({ code }) => !isKnown(code));
    return {
      referrals: unknown.map((reason) => ({ ...reason, responseId: facts.id, appointmentId: id }))
    };
  }
  const isUnfit = open.some(({ criteria }) => criteria.length === 0);
  if (post === 'assistant' || isUnfit || isDoubleMarked(facts)) return nothing;
  return automark(facts, appointment, unmarked, prediction.criteria);
}

/** Refers an automarked total if one level more or less on a criterion would change the grade. */
export function nearBoundary(facts: Facts, { appointment }: Opinion): NewReferral[] {
  const { boundaries, criteria } = facts.assignment.task.rubric;
  if (boundaries.length === 0 || appointment.post !== 'automarker' || facts.result) return [];
  const { scores, total } = standingOf(facts);
  const automarked = facts.criteria.filter(
    ({ key, weight }) =>
      scores[key]?.by === 'marker' && weight > 0 && appointment.heldCriteria.includes(key)
  );
  if (total === null || automarked.length === 0) return [];

  const fullScale = highestTotal(criteria) / highestTotal(facts.criteria);
  const reach = fullScale * Math.max(...automarked.map(({ step, weight }) => step * weight));
  const scaled = fullScale * totalOf(facts.criteria, plainScores(scores));
  const lowest = totalScale(criteria).min;
  const near = boundaries.find(
    ({ from }) => from > lowest && scaled + reach >= from && scaled - reach < from
  );
  if (!near) return [];
  const word = (): string => `Its total lies next to the boundary for grade ${near.grade}.`;
  return referralOn(facts, appointment, 'boundary', automarked, word);
}
