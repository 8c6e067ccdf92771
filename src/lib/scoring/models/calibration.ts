import { levelsOf, nearestLevel, type Scale } from '../scale';
import { mean, standardDeviation } from '../statistics';
import type { TaskKind } from '../task';
import { doubtOf, levelOf, type DoubtedText } from './doubt';
import type { Calibration, CriterionMarker } from './marker';
import { expectedScore, fitScatter, fitWidening, solveRising, type Scatter } from './scatter';
import type { Prediction } from './types';

/** With fewer marks than this, a criterion is given its commonest mark, and is wholly in doubt. */
export const fewestToLearnFrom = 6;
/** A model whose outputs hardly vary knows little, and stretching them would only spread noise. */
const mostStretch = 2.5;
/** With this many marks, cut points go half way from the midpoints to where the marks suggest. */
const marksToMoveCuts = 100;
const noWidening = { typicalWords: 0, power: 0 };

function midpointsOf(scale: Scale): number[] {
  return levelsOf(scale)
    .slice(1)
    .map((score) => score - scale.step / 2);
}

function stretchFor(outputs: Float64Array, marks: Float64Array): number {
  const spread = standardDeviation(outputs);
  return spread > 1e-9 ? Math.min(standardDeviation(marks) / spread, mostStretch) : 1;
}

/**
 * Kappa is highest when the score expected of a person is stretched about the mean and then rounded.
 * That score is not a straight line in the raw mark, so the cut points move from the midpoints.
 */
function placeCuts(
  scale: Scale,
  scatter: Scatter,
  raws: Float64Array,
  marks: Float64Array
): number[] {
  const expected = (raw: number): number => expectedScore(scatter, scale, raw);
  const expectations = raws.map(expected);
  const [centre, markCentre] = [mean(expectations), mean(marks)];
  const stretch = standardDeviation(marks) / standardDeviation(expectations);
  if (!(stretch > 0 && stretch < mostStretch)) return midpointsOf(scale);

  const trust = marks.length / (marks.length + marksToMoveCuts);
  const reach = (scale.max - scale.min) / 4;
  return midpointsOf(scale).map((midpoint) => {
    const wanted = centre + (midpoint - markCentre) / stretch;
    const cut = solveRising(expected, wanted, midpoint - reach, midpoint + reach);
    return midpoint + trust * (cut - midpoint);
  });
}

export interface CalibrationOptions {
  /** Given each text's count of words, doubt heeds length too. */
  words?: number[];
  /** From this many marks, the cut points stay at the midpoints. */
  marksForMidpoints?: number;
}

/**
 * Learns to turn a model's outputs into marks with the teacher's mean and spread, from outputs that
 * were made without seeing her marks.
 */
export function calibrate(
  scale: Scale,
  unseen: Float64Array,
  marks: Float64Array,
  { words, marksForMidpoints = Infinity }: CalibrationOptions = {}
): Calibration {
  const stretch = stretchFor(unseen, marks);
  const shift = mean(marks) - stretch * mean(unseen);
  const raws = unseen.map((output) => shift + stretch * output);
  const scatter = fitScatter(scale, raws, marks);
  const widening = words ? fitWidening(scatter, scale, raws, marks, words) : noWidening;
  const cutPoints =
    marks.length < marksForMidpoints ? placeCuts(scale, scatter, raws, marks) : midpointsOf(scale);
  return { shift, stretch, cutPoints, scatter, widening };
}

/** For a model that gives one level whatever the text. */
export function leaveAsItIs(scale: Scale, unseen: Float64Array, marks: Float64Array): Calibration {
  const cutPoints = midpointsOf(scale);
  const scatter =
    marks.length > 0 ? fitScatter(scale, unseen, marks) : { thresholds: cutPoints, width: 1 };
  return { shift: 0, stretch: 1, cutPoints, scatter, widening: noWidening };
}

/** The score and the doubt that a raw mark comes to, on this text or a typical one. */
export function predictionFor(
  taskKind: TaskKind,
  scale: Scale,
  { calibration, marks }: Pick<CriterionMarker, 'calibration' | 'marks'>,
  raw: number,
  text?: DoubtedText
): Prediction {
  const score = nearestLevel(scale, scale.min + levelOf(calibration, raw) * scale.step);
  const doubt = marks < fewestToLearnFrom ? 1 : doubtOf(taskKind, scale, calibration, raw, text);
  return { score, raw, doubt };
}
