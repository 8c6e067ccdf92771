import type { Explanation } from '../explain/types';
import type { Analysis } from '../indices/types';
import { screenText } from '../screening/screen';
import { once } from '../text/remember';
import { predictionFor } from './calibration';
import type { Row } from './kind';
import { kindNamed } from './kinds';
import type { CriterionMarker, Marker } from './marker';
import { passageFinder } from './passages';
import { measureText, rawMarks, readMeasures, type MeasuredText, type Reading } from './reading';
import type { Assessment, ExplainedAssessment, Predictions } from './types';

/** How far an explanation may be from adding up, as a share of the scale: rounding and no more. */
const additivityTolerance = 1e-5;

/** How one mark was reached, in the order of the criterion's columns. `base` plus the amounts is `raw`. */
export interface Working extends Reading, Pick<Explanation, 'base' | 'raw' | 'residual'> {
  amounts: Float64Array;
  findPassages: () => Explanation['passages'];
}

export interface WorkedAssessment extends Assessment {
  /** By criterion key. */
  workings: Record<string, Working>;
}

function mark(
  marker: Marker,
  analysis: Analysis
): Assessment & { measures: MeasuredText; readings: Reading[] } {
  const { task } = marker;
  const referrals = screenText(task, analysis, marker.familiarity);
  const measures = measureText(marker, analysis, referrals);
  const predictions: Predictions = {};
  const readings = task.criteria.map((criterion) => {
    const part = marker.criteria[criterion.key];
    const reading = readMeasures(task, part, measures);
    const [raw] = rawMarks(part, [reading.row]);
    if (!Number.isFinite(raw)) throw new Error(`The marker gave ${raw} for "${criterion.key}".`);
    predictions[criterion.key] = predictionFor(task.kind, criterion, part, raw, measures);
    return reading;
  });
  return { predictions, referrals, measures, readings };
}

/** Marks a text, and says why it should go to a person if it should. */
export function assess(marker: Marker, analysis: Analysis): Assessment {
  const { predictions, referrals } = mark(marker, analysis);
  return { predictions, referrals };
}

function explainRow(
  { kind, model, calibration }: CriterionMarker,
  row: Row,
  raw: number,
  range: number
): Pick<Working, 'base' | 'amounts' | 'residual'> {
  const { shift, stretch } = calibration;
  const { base, contributions, residual } = kindNamed(kind).explain(model, row);
  const start = shift + stretch * base;
  const amounts = new Float64Array(contributions.length);
  let gap = raw - start;
  for (let at = 0; at < amounts.length; at++) gap -= amounts[at] = stretch * contributions[at];
  if (!(Math.abs(gap) <= additivityTolerance * range)) {
    throw new Error(`The explanation of a ${kind} marker is ${gap} from its mark.`);
  }
  return { base: start + gap, amounts, residual: stretch * residual };
}

/** As `assess`, with the working behind each mark. */
export function workOut(marker: Marker, analysis: Analysis): WorkedAssessment {
  const { predictions, referrals, measures, readings } = mark(marker, analysis);
  const finder = once(() => passageFinder(marker, measures));
  const workings: Record<string, Working> = {};
  marker.task.criteria.forEach(({ key, min, max }, at) => {
    const part = marker.criteria[key];
    const { raw } = predictions[key];
    const { values, row } = readings[at];
    const { base, amounts, residual } = explainRow(part, row, raw, max - min);
    const findPassages = once(() => finder()(part));
    workings[key] = { values, row, base, raw, amounts, residual, findPassages };
  });
  return { predictions, referrals, workings };
}

/** As `workOut`, as plain data keyed by feature. A feature that contributes nothing is left out. */
export function assessAndExplain(marker: Marker, analysis: Analysis): ExplainedAssessment {
  const { predictions, referrals, workings } = workOut(marker, analysis);
  const explanations: Record<string, Explanation> = {};
  for (const [key, { base, raw, amounts, residual, findPassages }] of Object.entries(workings)) {
    const contributions: Record<string, number> = {};
    marker.criteria[key].columns.forEach(({ name }, at) => {
      if (amounts[at] !== 0) contributions[name] = amounts[at];
    });
    explanations[key] = { base, raw, contributions, residual, passages: findPassages() };
  }
  return { predictions, explanations, referrals };
}
