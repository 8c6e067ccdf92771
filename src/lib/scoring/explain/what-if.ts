import { findIndex } from '../indices/catalogue';
import type { Analysis } from '../indices/types';
import { predictionFor } from '../models/calibration';
import type { Column, Marker } from '../models/marker';
import { changeRow, rawMarks, readText } from '../models/reading';
import type { Criterion } from '../task';

export interface WhatIf {
  name: string;
  isShare: boolean;
  /** In order of value. */
  steps: { value: number; raw: number; score: number }[];
  /** The step at which the text stands now. */
  now: number;
}

const stepCount = 20;

/** A column's limits lie far beyond most texts, and may lie beyond what can be counted. */
function usualRange({ typical, low, high }: Column, isShare: boolean): number[] {
  const [least, most] = [(typical + low) / 2, (typical + high) / 2];
  return [typical > 0 ? Math.max(least, 0) : least, isShare ? Math.min(most, 1) : most];
}

/** The feedback model: a text's mark as each feature runs over its range and the others stand still. */
export function whatIf(
  marker: Marker,
  criterion: Criterion,
  analysis: Analysis,
  names: string[]
): WhatIf[] {
  const part = marker.criteria[criterion.key];
  const { values, row } = readText(marker, analysis)(criterion.key);
  return names.flatMap((name) => {
    const at = part.columns.findIndex((column) => column.name === name);
    if (at < 0 || Number.isNaN(values[at])) return [];
    const isShare = findIndex(name)?.isShare ?? false;
    const [low, high] = usualRange(part.columns[at], isShare);
    const range = Array.from(
      { length: stepCount + 1 },
      (_, step) => low + ((high - low) * step) / stepCount
    );
    const tried = [...new Set([...range, values[at]])].sort((one, other) => one - other);
    const raws = rawMarks(
      part,
      tried.map((value) => changeRow(part, row, { [name]: value }))
    );
    const steps = tried.map((value, step) => {
      const { raw, score } = predictionFor(marker.task.kind, criterion, part, raws[step]);
      return { value, raw, score };
    });
    return [{ name, isShare, steps, now: tried.indexOf(values[at]) }];
  });
}
