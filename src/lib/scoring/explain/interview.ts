import { sum, type Numbers } from '../statistics';
import { inProportion } from './trustworthiness';

export interface InterviewPick {
  /** A position among the explanations. */
  row: number;
  /** The share of the marker's reasoning that this pick and those before it cover, from 0 to 1. */
  coverage: number;
}

const [fewest, most] = [4, 5];
/** A fifth response must add this much coverage to be worth reading. */
const leastGain = 0.01;

/** Each feature's mean absolute contribution. */
export function importanceOf(contributions: Numbers[]): Float64Array {
  const importance = new Float64Array(contributions[0].length);
  for (const row of contributions) {
    for (let at = 0; at < row.length; at++) importance[at] += Math.abs(row[at]);
  }
  return importance.map((total) => total / contributions.length);
}

/**
 * The submodular pick, as Kumar and Boulanger adapt it: a feature weighs the square root of its
 * importance, and is covered once the picks' contributions to it sum to 0.01 on a 0-6 scale.
 * Picks nothing for a marker that has no reasoning to cover.
 */
export function pickInterviews(contributions: Numbers[], range: number): InterviewPick[] {
  const weights = importanceOf(contributions).map(Math.sqrt);
  const whole = sum(weights);
  if (whole === 0) return [];
  const least = inProportion(0.01, range);
  const seen = new Float64Array(weights.length);
  const coverageWith = (row: Numbers): number =>
    sum(weights.map((weight, at) => (seen[at] + Math.abs(row[at]) > least ? weight : 0))) / whole;

  const picks: InterviewPick[] = [];
  while (picks.length < Math.min(most, contributions.length)) {
    const best = contributions
      .map((values, row) => ({ row, coverage: coverageWith(values) }))
      .filter(({ row }) => picks.every((pick) => pick.row !== row))
      .reduce((one, other) => (other.coverage > one.coverage ? other : one));
    if (picks.length >= fewest && best.coverage - picks.at(-1)!.coverage < leastGain) break;
    picks.push(best);
    for (let at = 0; at < seen.length; at++) seen[at] += Math.abs(contributions[best.row][at]);
  }
  return picks;
}
