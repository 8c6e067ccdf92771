import type { CriterionStudy } from './study-types';

/** One line of a decision plot. An `Explanation` is one. */
export interface DecisionLine {
  base: number;
  raw: number;
  contributions: Record<string, number>;
  /** Whether a feature that is not listed may still have contributed. */
  isPartial?: boolean;
}

export interface DecisionPlot {
  /** Feature names, weakest first, as the plot is read from the bottom up. */
  names: string[];
  /** For each line: its base, the mark after all other features, then after each named one. */
  paths: number[][];
}

/** Undefined for a response that was not studied. */
export function decisionLine(study: CriterionStudy, id: string): DecisionLine | undefined {
  const row = study.responses.findIndex((response) => response.id === id);
  if (row < 0) return undefined;
  const { raw, extras } = study.responses[row];
  const plotted = study.plots.map(({ contributions }, at) => [at, contributions[row]]);
  const named = [...plotted, ...extras].map(([at, amount]) => [study.features[at].name, amount]);
  return { base: study.base, raw, contributions: Object.fromEntries(named), isPartial: true };
}

/** Puts lines on one order of features: several responses, markers, or drafts of one response. */
export function decisionPlot(lines: DecisionLine[], featureCount = 15): DecisionPlot {
  const weightOf = (name: string): number =>
    lines.reduce((total, { contributions }) => total + Math.abs(contributions[name] ?? 0), 0);
  const names = [...new Set(lines.flatMap(({ contributions }) => Object.keys(contributions)))]
    .filter((name) => lines.every((line) => !line.isPartial || name in line.contributions))
    .sort((one, other) => weightOf(one) - weightOf(other))
    .slice(-featureCount);
  const paths = lines.map(({ base, raw, contributions }) => {
    const path = [raw];
    for (const name of names.toReversed()) path.unshift(path[0] - (contributions[name] ?? 0));
    return [base, ...path];
  });
  return { names, paths };
}
