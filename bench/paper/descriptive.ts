import { fullBackground, kMeansBackground } from '../../src/lib/scoring/explain/background';
import { compareEntrants, type Comparison } from '../../src/lib/scoring/explain/comparison';
import type { Entrant } from '../../src/lib/scoring/explain/comparison';
import { deepShap } from '../../src/lib/scoring/explain/deep-shap';
import { gradientShap } from '../../src/lib/scoring/explain/gradient-shap';
import { kernelShap } from '../../src/lib/scoring/explain/kernel-shap';
import { networkGame } from '../../src/lib/scoring/explain/network-game';
import { equalSharesControl, randomControl } from '../../src/lib/scoring/explain/controls';
import { runIgnoringTrials, tallyTrials } from '../../src/lib/scoring/explain/trustworthiness';
import type { Attribution, Fit, Row } from '../../src/lib/scoring/models/kind';
import { loadBackend } from '../../src/lib/scoring/models/network/backend';
import { network } from '../../src/lib/scoring/models/network/kind';
import type { Network } from '../../src/lib/scoring/models/network/search';
import { seededRandom, shuffled } from '../../src/lib/scoring/random';
import { figure, printTable } from '../suite';
import { calibrationOf, type Exam } from './lessons';
import { table5, table6 } from './published';

const ways = ['typical', 'zeroing'] as const;
type Entrants = Record<(typeof ways)[number], Entrant[]>;

const essayCount = 100;
/** KernelSHAP's time grows with essays times background rows, so it gets fewer of both. */
const kernelEssayCount = 25;
const kernelBackgroundCount = 150;

/** The paper scales each feature to run from 0 to 1, so its zero is a feature's lowest value. */
function zeroRow({ lesson: { rows } }: Exam): Row {
  return rows[0].map((_, at) => Math.min(...rows.map((row) => row[at])));
}

export function judge(
  exam: Exam,
  fit: Fit<Network>,
  rows: Row[],
  explanations: Record<string, Attribution[]>,
  way: keyof Entrants
): Entrant[] {
  const { min, max } = exam.lesson.scale;
  const range = (max - min) / calibrationOf(exam, fit).stretch;
  const ignoredValues = way === 'zeroing' ? zeroRow(exam) : undefined;
  const predict = (altered: Row[]) => network.predict(fit.model, altered);
  const trials = runIgnoringTrials(predict, rows, { seed: 0, ignoredValues });
  return Object.entries(explanations).map(([name, attributions]) => {
    const contributions = attributions.map((attribution) => attribution.contributions);
    return { name, tallies: tallyTrials(trials, contributions, range) };
  });
}

function printTables(title: string, entrants: Entrants): void {
  const [typical, zeroing] = ways.map((way) => compareEntrants(entrants[way]));
  const percent = (share: number): string => (100 * share).toFixed(1);
  const standings = (comparisons: Comparison[], name: string): string[] =>
    comparisons.map((comparison) => {
      const found = comparison.standings.find((standing) => standing.name === name);
      if (!found) return 'never moves';
      const means = [found.precision, found.recall, found.f1].map(({ mean }) => percent(mean));
      return `${means.join(', ')} (${percent(found.f1.deviation)})`;
    });
  const columns = ways.flatMap((way) => [`${way}, 0.10`, `${way}, 0.25`]);
  printTable(
    `Table 5, ${title}: precision, recall, F1 (its SD)`,
    ['Layers, explainer', ...columns, "Paper's F1"],
    entrants.typical.map(({ name }) => [
      name,
      ...standings(typical, name),
      ...standings(zeroing, name),
      table5[name] ?? ''
    ])
  );

  const tests = (comparisons: Comparison[], pair: string[]): string[] =>
    comparisons.flatMap(({ differences }) =>
      differences
        .filter(({ first, second }) => pair.includes(first) && pair.includes(second))
        .map(({ precision, recall, f1 }) =>
          [precision, recall, f1].map((value) => figure(value ?? undefined)).join(', ')
        )
    );
  printTable(
    `Table 6, ${title}: p for precision, recall, F1`,
    ['Pair', ...columns, "Paper's p for F1"],
    table6
      .map(([first, second, published]) => [
        `${first} and ${second}`,
        ...tests([...typical, ...zeroing], [first, second]),
        published
      ])
      .filter((row) => row.length > 2)
  );
}

/** Tables 5 and 6 for DeepSHAP, GradientSHAP and the control, at every depth. */
export function compareDepths(exam: Exam, fits: Map<number, Fit<Network>>): void {
  const rows = shuffled(exam.rows, seededRandom(0)).slice(0, essayCount);
  const background = kMeansBackground(exam.lesson.rows, 50, 0);
  const random = seededRandom(0);
  const entrants: Entrants = { typical: [], zeroing: [] };
  for (const [depth, fit] of fits) {
    const deep = rows.map(deepShap(fit.model, background));
    const explanations = {
      [`${depth} Deep`]: deep,
      [`${depth} Grad`]: rows.map(gradientShap(fit.model, background, { samples: 100 })),
      [`${depth} Random`]: deep.map((like) => randomControl(like, random)),
      ...(depth === 6 && {
        '6 Equal shares': deep.map(equalSharesControl),
        '6 Deep, from the typical text': rows.map((row) => network.explain(fit.model, row)),
        '6 Deep, from zero': rows.map(deepShap(fit.model, fullBackground([zeroRow(exam)])))
      })
    };
    for (const way of ways) entrants[way].push(...judge(exam, fit, rows, explanations, way));
  }
  printTables(`by depth, on ${rows.length} essays`, entrants);
}

/** Tables 5 and 6 for every explainer of the 2-layer network. */
export async function compareExplainers(exam: Exam, fit: Fit<Network>): Promise<void> {
  const rows = shuffled(exam.rows, seededRandom(0)).slice(0, kernelEssayCount);
  const training = shuffled(exam.lesson.rows, seededRandom(0));
  const summary = kMeansBackground(training, 50, 0);
  const game = networkGame((await loadBackend()).tf, fit.model);
  const summarised = kernelShap(game, rows, summary);
  const real = kernelShap(game, rows, fullBackground(training.slice(0, kernelBackgroundCount)));
  const explanations = {
    '2 Kernel': real(32),
    '2 Kernel-16': summarised(16),
    '2 Kernel-32': summarised(32),
    '2 Kernel, all features': summarised(),
    '2 Deep': rows.map(deepShap(fit.model, summary)),
    '2 Grad': rows.map(gradientShap(fit.model, summary))
  };
  const [typical, zeroing] = ways.map((way) => judge(exam, fit, rows, explanations, way));
  printTables(`by explainer, on ${rows.length} essays`, { typical, zeroing });
}
