import { decisionPlot } from '../explain/decision-plot';
import { findIndex } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import { assessAndExplain } from '../models/assess';
import type { Marker } from '../models/marker';
import { readText } from '../models/reading';
import { capitalise } from '../text/capitalise';
import { findingKinds } from '../text/findings/kinds';
import { giveReasons, rollUp, type Weighed } from './reasons';
import { formatValue, isWording } from './topics';
import type { DraftComparison, Reason } from './types';

const plottedSkills = 5;

function compareSlips(earlier: Analysis, later: Analysis): DraftComparison['slips'] {
  return Object.entries(findingKinds)
    .map(([name, { skill, slips }]) => {
      const [before, after] = [earlier, later].map(
        ({ findings }) => findings.filter(({ kind }) => kind === name).length
      );
      return { skill, label: capitalise(slips), before, after };
    })
    .filter(({ before, after }) => before !== after)
    .sort((first, second) => first.after - first.before - (second.after - second.before));
}

function compareMarks(marker: Marker, drafts: Analysis[]): DraftComparison['criteria'] {
  const [earlier, later] = drafts.map((draft) => assessAndExplain(marker, draft));
  const readers = drafts.map((draft) => readText(marker, draft));
  const entries = marker.task.criteria.map(({ key }) => {
    const { columns } = marker.criteria[key];
    const [before, after] = readers.map((read) => read(key).values);
    const shown = (values: Float64Array, place: number) =>
      Number.isNaN(values[place])
        ? 'too little to measure'
        : formatValue(columns[place], values[place]);
    const describe = ({ amount, lead }: Weighed): Reason => {
      const { name, label, revealsAnswers } = columns[lead];
      const direction = after[lead] > before[lead] ? 'More than before' : 'Less than before';
      const detail = findIndex(name)
        ? `From ${shown(before, lead)} to ${shown(after, lead)}`
        : direction;
      if (!isWording(columns[lead])) return { label, detail, amount, spans: [], revealsAnswers };
      const likeness = `More like that of work with ${amount > 0 ? 'higher' : 'lower'} marks`;
      return { label: 'Wording', detail: likeness, amount, spans: [], revealsAnswers };
    };
    const amounts = columns.map(
      ({ name }) =>
        (later.explanations[key].contributions[name] ?? 0) -
        (earlier.explanations[key].contributions[name] ?? 0)
    );
    const skills = rollUp(
      marker,
      key,
      amounts,
      (place) => shown(before, place) !== shown(after, place),
      describe
    );
    const lines = [earlier, later].map(({ explanations }, at) => {
      const { base, raw, skills } = giveReasons(marker, key, drafts[at], explanations[key]);
      return {
        base,
        raw,
        contributions: Object.fromEntries(skills.map(({ skill, amount }) => [skill, amount]))
      };
    });
    const plot = decisionPlot(lines, plottedSkills);
    return [key, { before: earlier.predictions[key], after: later.predictions[key], skills, plot }];
  });
  return Object.fromEntries(entries);
}

/** What changed from one draft to another. With no marker, only the slips are compared. */
export function compareDrafts(
  earlier: Analysis,
  later: Analysis,
  marker?: Marker
): DraftComparison {
  return {
    slips: compareSlips(earlier, later),
    criteria: marker ? compareMarks(marker, [earlier, later]) : {}
  };
}
