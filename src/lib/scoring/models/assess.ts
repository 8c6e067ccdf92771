import type { Explanation } from '../explain/types';
import type { Analysis } from '../indices/types';
import { screenText } from '../screening/screen';
import { sum } from '../statistics';
import { predictionFor } from './calibration';
import type { Row } from './kind';
import { kindNamed } from './kinds';
import type { CriterionMarker, Marker } from './marker';
import { passageFinder } from './passages';
import { measureText, rawMarks, readMeasures, type Measures } from './reading';
import type { Assessment, ExplainedAssessment, Predictions } from './types';

/** How far an explanation may be from adding up, as a share of the scale: rounding and no more. */
const additivityTolerance = 1e-5;

function mark(marker: Marker, measures: Measures): { predictions: Predictions; rows: Row[] } {
  const { task } = marker;
  const predictions: Predictions = {};
  const rows = task.criteria.map((criterion) => {
    const part = marker.criteria[criterion.key];
    const { row } = readMeasures(task, part, measures);
    const [raw] = rawMarks(part, [row]);
    if (!Number.isFinite(raw)) throw new Error(`The marker gave ${raw} for "${criterion.key}".`);
    predictions[criterion.key] = predictionFor(
      task.kind,
      criterion,
      part,
      raw,
      measures.analysis.words.length
    );
    return row;
  });
  return { predictions, rows };
}

/** Marks a text, and says why it should go to a person if it should. */
export function assess(marker: Marker, analysis: Analysis): Assessment {
  const referrals = screenText(marker.task, analysis, marker.familiarity);
  const { predictions } = mark(marker, measureText(marker, analysis, referrals));
  return { predictions, referrals };
}

function explainRow(
  { kind, model, columns, calibration }: CriterionMarker,
  row: Row,
  raw: number,
  range: number
): Omit<Explanation, 'passages'> {
  const { shift, stretch } = calibration;
  const attribution = kindNamed(kind).explain(model, row);
  const base = shift + stretch * attribution.base;
  const gap = raw - base - stretch * sum(attribution.contributions);
  if (!(Math.abs(gap) <= additivityTolerance * range)) {
    throw new Error(`The explanation of a ${kind} marker is ${gap} from its mark.`);
  }
  const contributions: Record<string, number> = {};
  columns.forEach(({ name }, at) => {
    const amount = stretch * attribution.contributions[at];
    if (amount !== 0) contributions[name] = amount;
  });
  return { base: base + gap, raw, contributions, residual: stretch * attribution.residual };
}

/** As `assess`, with each mark explained. A feature that contributes nothing is left out. */
export function assessAndExplain(marker: Marker, analysis: Analysis): ExplainedAssessment {
  const { task, familiarity } = marker;
  const referrals = screenText(task, analysis, familiarity);
  const measures = measureText(marker, analysis, referrals);
  const { predictions, rows } = mark(marker, measures);
  const findPassages = passageFinder(marker, measures);
  const explanations: Record<string, Explanation> = {};
  task.criteria.forEach(({ key, min, max }, at) => {
    const part = marker.criteria[key];
    const explanation = explainRow(part, rows[at], predictions[key].raw, max - min);
    explanations[key] = { ...explanation, passages: findPassages(part) };
  });
  return { predictions, explanations, referrals };
}
