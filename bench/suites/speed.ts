/* Run `npm run build` first, and leave the machine alone. docs/results/speed.md gives the method. */
import { measureGrowth, raceBaseline } from '../speed/commands';
import { measureDrafts, measureMarking } from '../speed/marking';
import { raceKernelShap, raceTreeShap } from '../speed/shap';
import { Workbench } from '../speed/workbench';
import type { Suite } from '../suite';
import { chooseParts } from '../suite';

const measures: Record<string, (bench: Workbench) => Promise<void> | void> = {
  baseline: raceBaseline,
  marking: measureMarking,
  drafts: measureDrafts,
  growth: measureGrowth,
  trees: raceTreeShap,
  kernel: raceKernelShap
};

export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, Object.keys(measures));
  using bench = new Workbench(corpora);
  for (const [part, measure] of Object.entries(measures)) if (wants(part)) await measure(bench);
};
