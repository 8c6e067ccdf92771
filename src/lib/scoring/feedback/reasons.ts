import { findIndex } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import { pointPrefix } from '../models/answers/key-point-source';
import type { Working } from '../models/assess';
import type { Column, Marker } from '../models/marker';
import { perObject } from '../text/remember';
import { rollUp } from './roll-up';
import { fewSpans, formatValue, isWording, locateColumn } from './topics';
import type { Reason, Reasons } from './types';

/** In standard deviations. */
const leastDeviation = 0.2;

const formatTypical = perObject((column: Column) => formatValue(column, column.typical));

function headline({ name, label }: Column, isAbove: boolean): string {
  const index = findIndex(name);
  if (!index) return label;
  return isAbove !== (index.isReversed ?? false) ? index.topic.high : index.topic.low;
}

function measurement(column: Column, value: number): string {
  const [own, typical] = [formatValue(column, value), formatTypical(column)];
  if (findIndex(column.name)) return `${column.label}: ${own} here, and typically ${typical}`;
  if (column.name.startsWith(pointPrefix)) {
    return `${Math.round(100 * value)}% of it is here, and typically ${Math.round(100 * column.typical)}%`;
  }
  return `${value > column.typical ? 'More' : 'Less'} than in a typical response`;
}

/** Turns a mark's working into skills that add up to the raw mark, each with its strongest reasons. */
export function giveReasons(
  marker: Marker,
  criterionKey: string,
  analysis: Analysis,
  { base, raw, values, row, amounts, findPassages }: Working
): Reasons {
  const { columns, calibration } = marker.criteria[criterionKey];
  const headlineAt = (place: number) => headline(columns[place], row[place] > 0);
  const describe = (lead: number, amount: number): Reason => {
    const column = columns[lead];
    const { revealsAnswers } = column;
    if (isWording(column)) {
      const label = `Wording like that of work with ${amount > 0 ? 'higher' : 'lower'} marks`;
      const spans = fewSpans(findPassages().filter((passage) => passage.amount * amount > 0));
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
    (row[first] === 0 || isWording(columns[place]) || headlineAt(place) === headlineAt(first)) &&
    formatValue(columns[place], values[place]) !== formatTypical(columns[place]);
  const skills = rollUp(marker, criterionKey, amounts, { canLead, describe });
  return { base, raw, cutPoints: calibration.cutPoints, skills };
}
