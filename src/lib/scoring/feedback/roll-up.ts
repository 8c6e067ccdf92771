import type { Marker } from '../models/marker';
import { groupColumns, type ColumnGroup } from './topics';
import type { Reason, SkillReasons } from './types';

const mostReasons = 10;
const mostReasonsInSkill = 3;
/** Less than this share of the scale is not worth a teacher's reading. */
const leastShare = 0.002;

/** How to speak of a topic through one of its columns, given by its place in a row. */
export interface Telling {
  /** `first` is the topic's first column, which is its plainest. */
  canLead: (place: number, first: number) => boolean;
  /** `amount` is the whole topic's. */
  describe: (lead: number, amount: number) => Reason;
}

type Topic = ColumnGroup & { amount: number };

/** It gives small integers, as a sort must allocate any other result. */
function strongestFirst(first: { amount: number }, second: { amount: number }): number {
  return Math.sign(Math.abs(second.amount) - Math.abs(first.amount)) | 0;
}

function amountOf({ places }: ColumnGroup, amounts: Float64Array): number {
  let amount = 0;
  for (let at = 0; at < places.length; at++) amount += amounts[places[at]];
  return amount;
}

/** A column that pulls the topic's way and can lead: the first, or else the strongest. */
function findLead(
  { places, amount }: Topic,
  amounts: Float64Array,
  { canLead }: Telling
): number | undefined {
  const [first] = places;
  if (amounts[first] * amount > 0 && canLead(first, first)) return first;
  return places
    .filter((place) => place !== first && amounts[place] * amount > 0)
    .sort((one, other) => Math.abs(amounts[other]) - Math.abs(amounts[one]))
    .find((place) => canLead(place, first));
}

/** The strongest topics get the places, and every skill may have one. */
function listReasons(
  topics: Topic[],
  amounts: Float64Array,
  telling: Telling,
  skills: Map<string, SkillReasons>
): void {
  let listed = 0;
  for (const topic of topics.sort(strongestFirst)) {
    const { reasons } = skills.get(topic.skill)!;
    const hasRoom = reasons.length < (listed < mostReasons ? mostReasonsInSkill : 1);
    const lead = hasRoom ? findLead(topic, amounts, telling) : undefined;
    if (lead === undefined) continue;
    reasons.push(telling.describe(lead, topic.amount));
    listed++;
  }
}

/** Adds a criterion's amounts up by skill, and lists the few topics that are worth reading. */
export function rollUp(
  marker: Marker,
  key: string,
  amounts: Float64Array,
  telling?: Telling
): SkillReasons[] {
  const { min, max } = marker.task.criteria.find((criterion) => criterion.key === key)!;
  const skills = new Map<string, SkillReasons>();
  const topics: Topic[] = [];
  for (const group of groupColumns(marker.criteria[key].columns)) {
    const { skill, places } = group;
    const amount = amountOf(group, amounts);
    if (amount === 0) continue;
    skills.getOrInsertComputed(skill, () => ({ skill, amount: 0, reasons: [] })).amount += amount;
    if (Math.abs(amount) >= leastShare * (max - min)) topics.push({ skill, places, amount });
  }
  if (telling) listReasons(topics, amounts, telling, skills);
  return [...skills.values()].sort(strongestFirst);
}
