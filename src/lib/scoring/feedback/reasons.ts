import type { Explanation } from '../explain/types';
import { findIndex } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import { pointPrefix } from '../models/answers/key-point-source';
import type { Column, Marker } from '../models/marker';
import { readText, type Reading } from '../models/reading';
import { sum } from '../statistics';
import { fewSpans, formatValue, groupColumns, isWording, locateColumn } from './topics';
import type { Reason, Reasons, SkillReasons } from './types';

const mostReasons = 10;
const mostReasonsInSkill = 3;
/** Less than this share of the scale is not worth a teacher's reading. */
const leastShare = 0.002;
/** In standard deviations. */
const leastDeviation = 0.2;

/** A topic's whole amount, and the place of the column that speaks for it. */
export interface Weighed {
  skill: string;
  amount: number;
  lead: number;
}

export function strongestFirst(first: { amount: number }, second: { amount: number }): number {
  return Math.abs(second.amount) - Math.abs(first.amount);
}

/**
 * Adds amounts up by skill, and picks the few topics that are worth listing. A topic is spoken for by
 * a column that pulls its way and `canLead`: its first, which is its plainest, or else the strongest.
 */
export function rollUp(
  marker: Marker,
  key: string,
  amounts: number[],
  canLead: (place: number, first: number) => boolean,
  describe: (topic: Weighed) => Reason
): SkillReasons[] {
  const { min, max } = marker.task.criteria.find((criterion) => criterion.key === key)!;
  const topics = groupColumns(marker.criteria[key].columns)
    .map(({ skill, places }): Weighed => {
      const amount = sum(places.map((place) => amounts[place]));
      const leads = places.filter(
        (place) => amounts[place] * amount > 0 && canLead(place, places[0])
      );
      leads.sort((first, second) => Math.abs(amounts[second]) - Math.abs(amounts[first]));
      return { skill, amount, lead: leads.includes(places[0]) ? places[0] : (leads[0] ?? -1) };
    })
    .filter(({ amount }) => amount !== 0)
    .sort(strongestFirst);

  const skills = new Map<string, SkillReasons>();
  let listed = 0;
  for (const topic of topics) {
    const own = skills.get(topic.skill) ?? { skill: topic.skill, amount: 0, reasons: [] };
    skills.set(topic.skill, own);
    own.amount += topic.amount;
    const hasRoom =
      own.reasons.length === 0 || (listed < mostReasons && own.reasons.length < mostReasonsInSkill);
    if (!hasRoom || topic.lead < 0 || Math.abs(topic.amount) < leastShare * (max - min)) continue;
    own.reasons.push(describe(topic));
    listed++;
  }
  return [...skills.values()].sort(strongestFirst);
}

function headline({ name, label }: Column, isAbove: boolean): string {
  const index = findIndex(name);
  if (!index) return label;
  return isAbove !== (index.isReversed ?? false) ? index.topic.high : index.topic.low;
}

function measurement(column: Column, value: number): string {
  const [own, typical] = [formatValue(column, value), formatValue(column, column.typical)];
  if (findIndex(column.name)) return `${column.label}: ${own} here, and typically ${typical}`;
  if (column.name.startsWith(pointPrefix)) {
    return `${Math.round(100 * value)}% of it is here, and typically ${Math.round(100 * column.typical)}%`;
  }
  return `${value > column.typical ? 'More' : 'Less'} than in a typical response`;
}

let last: { marker: Marker; analysis: Analysis; read: ReturnType<typeof readText> } | undefined;

/** Reasons are asked for one criterion at a time, but the text need be measured only once. */
function readingOf(marker: Marker, key: string, analysis: Analysis): Reading {
  if (last?.marker !== marker || last.analysis !== analysis)
    last = { marker, analysis, read: readText(marker, analysis) };
  return last.read(key);
}

/** Turns an explanation into skills that add up to the raw mark, each with its strongest reasons. */
export function giveReasons(
  marker: Marker,
  criterionKey: string,
  analysis: Analysis,
  { base, raw, contributions, passages }: Explanation
): Reasons {
  const { columns, calibration } = marker.criteria[criterionKey];
  const { values, row } = readingOf(marker, criterionKey, analysis);
  const headlineAt = (place: number) => headline(columns[place], row[place] > 0);
  const describe = ({ amount, lead }: Weighed): Reason => {
    const column = columns[lead];
    const { revealsAnswers } = column;
    if (isWording(column)) {
      const label = `Wording like that of work with ${amount > 0 ? 'higher' : 'lower'} marks`;
      const spans = fewSpans(passages.filter((passage) => passage.amount * amount > 0));
      return {
        label,
        detail: 'Learned from the responses that people marked',
        amount,
        spans,
        revealsAnswers
      };
    }
    const isAbove = values[lead] > column.typical;
    const spans = fewSpans(locateColumn(marker, criterionKey, column, analysis, isAbove));
    return {
      label: headlineAt(lead),
      detail: measurement(column, values[lead]),
      amount,
      spans,
      revealsAnswers
    };
  };
  // A value gives nothing true to say if it is missing, about typical, or at odds with its topic's first.
  const canLead = (place: number, first: number) =>
    Math.abs(row[place]) >= leastDeviation &&
    formatValue(columns[place], values[place]) !==
      formatValue(columns[place], columns[place].typical) &&
    (row[first] === 0 || isWording(columns[place]) || headlineAt(place) === headlineAt(first));
  const amounts = columns.map(({ name }) => contributions[name] ?? 0);
  const skills = rollUp(marker, criterionKey, amounts, canLead, describe);
  return { base, raw, cutPoints: calibration.cutPoints, skills };
}
