import { describeAgreement, type Agreement } from '../lib/scoring/agreement/agreement';
import { describeThreshold } from '../lib/scoring/agreement/budget';
import { describeFigure, formatShare } from '../lib/scoring/agreement/figure';
import { judgeHiringBar } from '../lib/scoring/agreement/hiring-bar';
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

function describeCriterion({ marker, scorecards }: TrainingReport, criterion: Criterion): string {
  const { key, name, min, max } = criterion;
  const card = scorecards.marker.criteria[key];
  const { isCleared, checks } = judgeHiringBar(card);
  return section(`${name} (${min} to ${max}), ${marker.criteria[key].kind} marker`, [
    describeAgreement(card),
    ...agreementTable([
      ['This marker', card],
      ['Length alone', scorecards.length.criteria[key]],
      ['Commonest mark', scorecards.commonest.criteria[key]],
      ...(card.people ? [['Second rater', card.people.own] as [string, Agreement]] : [])
    ]),
    `Hiring bar for an automarker: ${isCleared ? 'cleared.' : 'not cleared.'}`,
    ...checks.filter(({ isPassed }) => !isPassed).map(({ message }) => `  - ${message}`),
    describeThreshold(card.threshold)
  ]);
}

/** The scorecard as text, a criterion at a time. */
export function describeTraining(report: TrainingReport): string {
  const { marker, scorecards } = report;
  const { title, criteria } = marker.task;
  const total = agreementTable([
    ['This marker', scorecards.marker.total],
    ['Length alone', scorecards.length.total],
    ['Commonest mark', scorecards.commonest.total]
  ]);
  return [
    `Scorecard: ${title}\nEach mark is compared with a model that did not learn from it. QWK is quadratic\nweighted kappa: 1 is perfect and 0 is chance. Brackets hold 95% intervals.`,
    ...criteria.map((criterion) => describeCriterion(report, criterion)),
    ...(criteria.length > 1 ? [section('Total', total)] : [])
  ].join('\n\n');
}
