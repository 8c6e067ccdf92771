import { mean, standardDeviation, variance } from '../statistics';
import type { Figure } from './figure';
import { criticalValue } from './interval';
import type { EvidenceRow } from './types';

/** A smaller group is neither named nor measured, as its figure could point to a child. */
export const smallestGroup = 10;

export interface GroupFairness {
  group: string;
  /** The difference of standardised means: above 0, the marker favours the group more than people do. */
  difference: Figure;
}

export interface Fairness {
  /** Such as "gender". */
  attribute: string;
  groups: GroupFairness[];
  /** How many groups were too small to report. */
  withheld: number;
}

function standardise(values: number[]): number[] | undefined {
  const centre = mean(values);
  const spread = standardDeviation(values) * Math.sqrt(values.length / (values.length - 1));
  return spread > 1e-9 ? values.map((value) => (value - centre) / spread) : undefined;
}

/** The positions of the rows, by attribute and then by group. */
function sortIntoGroups(rows: EvidenceRow[]): Map<string, Map<string, number[]>> {
  const attributes = new Map<string, Map<string, number[]>>();
  rows.forEach((row, at) => {
    for (const [attribute, group] of Object.entries(row.groups ?? {})) {
      if (group === '') continue;
      attributes.getOrInsert(attribute, new Map()).getOrInsert(group, []).push(at);
    }
  });
  return attributes;
}

function byName<Value>(entries: Map<string, Value>): [string, Value][] {
  return [...entries].sort(([first], [second]) => first.localeCompare(second, 'en'));
}

export function measureFairness(rows: EvidenceRow[]): Fairness[] {
  const person = standardise(rows.map((row) => row.person));
  const marker = standardise(rows.map((row) => row.score));
  const gaps = person && marker?.map((score, at) => score - person[at]);
  const overall = gaps ? variance(gaps) : 0;

  const measure = (members: number[]): Figure => {
    const n = members.length;
    if (!gaps) return { status: 'cannot-compute', n };
    const own = members.map((at) => gaps[at]);
    const value = mean(own);
    // A small group can look uniform by luck, so it is taken to vary at least as much as everyone.
    const scatter = (Math.max(variance(own), overall) * n) / (n - 1);
    // The group is itself part of the mean that it is compared with.
    const reach = criticalValue(n) * Math.sqrt((scatter / n) * (1 - n / rows.length));
    return { status: 'measured', n, value, low: value - reach, high: value + reach };
  };

  return byName(sortIntoGroups(rows)).map(([attribute, all]) => {
    const groups = byName(all)
      .filter(([, members]) => members.length >= smallestGroup)
      .map(([group, members]) => ({ group, difference: measure(members) }));
    return { attribute, groups, withheld: all.size - groups.length };
  });
}
