import {
  describeAgreement,
  measureAgreement,
  type Agreement
} from '../lib/scoring/agreement/agreement';
import { describeThreshold } from '../lib/scoring/agreement/budget';
import { describeFigure, formatShare } from '../lib/scoring/agreement/figure';
import { judgeHiringBar } from '../lib/scoring/agreement/hiring-bar';
import { pairsIn } from '../lib/scoring/agreement/moments';
import { buildScorecard, type CriterionScorecard } from '../lib/scoring/agreement/scorecard';
import { measureTotal } from '../lib/scoring/agreement/total';
import type { Criterion } from '../lib/scoring/task';
import type { TrainingReport } from './training';

function agreementTable(rows: [label: string, agreement: Agreement][]): string[] {
  const cells = [
    ['', 'n', 'QWK', 'Same mark', 'Within one'],
    ...rows.map(([label, { n, kappa, exact, adjacent }]) => [
      label,
      String(n),
      describeFigure(kappa),
      describeFigure(exact, formatShare),
      describeFigure(adjacent, formatShare)
    ])
  ];
  const widths = cells[0].map((_, at) => Math.max(...cells.map((row) => row[at].length)));
  return cells.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at]))
      .join('  ')
      .trimEnd()
  );
}

function section(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  ${line}`)].join('\n');
}

function describeCriterion(
  { marker, trials }: TrainingReport,
  criterion: Criterion,
  card: CriterionScorecard
): string {
  const { key, name, min, max } = criterion;
  const { isCleared, checks } = judgeHiringBar(card);
  return section(`${name} (${min} to ${max}), ${marker.criteria[key].kind} marker`, [
    describeAgreement(card),
    ...agreementTable([
      ['This marker', card],
      ['Length alone', measureAgreement(criterion, pairsIn(trials.length.evidence[key]))],
      ['Commonest mark', measureAgreement(criterion, pairsIn(trials.commonest.evidence[key]))],
      ...(card.people ? [['Second rater', card.people.own] as [string, Agreement]] : [])
    ]),
    `Hiring bar for an automarker: ${isCleared ? 'cleared.' : 'not cleared.'}`,
    ...checks.filter(({ isPassed }) => !isPassed).map(({ message }) => `  - ${message}`),
    describeThreshold(card.threshold)
  ]);
}

/** The scorecard as text, a criterion at a time. */
export function describeTraining(report: TrainingReport): string {
  const { marker, trials } = report;
  const { title, criteria } = marker.task;
  const card = buildScorecard(marker.task, trials.marker.evidence, trials.marker);
  const total = agreementTable([
    ['This marker', card.total],
    ['Length alone', measureTotal(criteria, trials.length.evidence)],
    ['Commonest mark', measureTotal(criteria, trials.commonest.evidence)]
  ]);
  return [
    `Scorecard: ${title}\nEach mark is compared with a model that did not learn from it. QWK is quadratic\nweighted kappa: 1 is perfect and 0 is chance. Brackets hold 95% intervals.`,
    ...criteria.map((criterion) =>
      describeCriterion(report, criterion, card.criteria[criterion.key])
    ),
    ...(criteria.length > 1 ? [section('Total', total)] : [])
  ].join('\n\n');
}

/** The whole scorecards of the marker and the yardsticks. */
export function scorecardsAsJson({ marker, trials }: TrainingReport): string {
  const cards = Object.entries(trials).map(([name, trial]) => [
    name,
    buildScorecard(marker.task, trial.evidence, trial)
  ]);
  return `${JSON.stringify(Object.fromEntries(cards), null, 2)}\n`;
}
