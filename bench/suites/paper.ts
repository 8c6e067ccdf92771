/* Kumar and Boulanger's experiments on ASAP set 7. */
import { compareEntrants } from '../../src/lib/scoring/explain/comparison';
import { pickInterviews } from '../../src/lib/scoring/explain/interview';
import type { Fit } from '../../src/lib/scoring/models/kind';
import { loadBackend } from '../../src/lib/scoring/models/network/backend';
import { network } from '../../src/lib/scoring/models/network/kind';
import { searchNetworks, type Network } from '../../src/lib/scoring/models/network/search';
import { depths } from '../../src/lib/scoring/models/network/settings';
import { trainMarkers } from '../../src/lib/scoring/models/train';
import { commonest } from '../../src/lib/scoring/models/yardsticks';
import { mean, sum } from '../../src/lib/scoring/statistics';
import { drawMarks, splitByFold, type Corpus } from '../corpora';
import { compareDepths, compareExplainers, judge } from '../paper/descriptive';
import { calibrationOf, resultOf, scoresOf, setExams } from '../paper/lessons';
import type { Exam, Result } from '../paper/lessons';
import { table2 } from '../paper/published';
import { chooseParts, figure, printTable, timed, type Suite } from '../suite';

const folds = [0, 1, 2, 3, 4];
const resultColumns = ['QWK', 'Exact', 'Within 1', 'Within 2'];

function meanCells(results: Result[]): string[] {
  const within = [0, 1, 2].map((gap) => 100 * mean(results.map(({ within }) => within[gap])));
  return [figure(mean(results.map(({ kappa }) => kappa))), ...within.map((n) => n.toFixed(1))];
}

function sit(exam: Exam, fit: Fit<Network>, members = fit.model.members): number[] {
  const outputs = network.predict({ ...fit.model, members }, exam.rows);
  return scoresOf(exam, calibrationOf(exam, fit), outputs);
}

async function printTable2(examsByFold: Record<string, Exam>[]): Promise<void> {
  const results: Record<string, Result[]> = {};
  const totalOf = (lists: number[][]) =>
    lists[0].map((_, at) => sum(lists.map((list) => list[at])));
  for (const exams of examsByFold) {
    const scores: number[][] = [];
    for (const [key, exam] of Object.entries(exams)) {
      scores.push(sit(exam, await network.fit(exam.lesson)));
      (results[key] ??= []).push(resultOf(exam.marks, scores.at(-1)!));
    }
    const marks = Object.values(exams).map((exam) => exam.marks);
    (results.total ??= []).push(resultOf(totalOf(marks), totalOf(scores)));
  }
  printTable(
    'Table 2: network markers, mean of five folds',
    ['Criterion', ...resultColumns, 'Paper'],
    Object.entries(results).map(([key, found]) => [key, ...meanCells(found), table2[key]])
  );
}

function printTable4(exams: Exam[], fitsByDepth: Map<number, Fit<Network>[]>, majority: Result[]) {
  const best = (results: Result[]): string =>
    figure(Math.max(...results.map(({ kappa }) => kappa)));
  const rows = [...fitsByDepth].flatMap(([depth, fits]) => {
    const bagged = exams.map((exam, at) => resultOf(exam.marks, sit(exam, fits[at])));
    const single = exams.map((exam, at) =>
      resultOf(exam.marks, sit(exam, fits[at], fits[at].model.members.slice(0, 1)))
    );
    return [
      [`${depth} layers, one network`, ...meanCells(single), best(single)],
      [`${depth} layers, bagged`, ...meanCells(bagged), best(bagged)]
    ];
  });
  printTable(
    'Table 4: Style, mean of five folds',
    ['Model', ...resultColumns, 'Best QWK'],
    [['Commonest mark', ...meanCells(majority), best(majority)], ...rows]
  );
}

function printSixLayers(exams: Exam[], fits: Fit<Network>[]): void {
  const rows = exams.map((exam, at) => {
    const explanations = { own: exam.rows.map((row) => network.explain(fits[at].model, row)) };
    const found = compareEntrants(judge(exam, fits[at], exam.rows, explanations, 'typical'));
    const f1s = found.map(({ standings: [standing] }) => standing.f1.mean);
    return [resultOf(exam.marks, sit(exam, fits[at])).kappa, ...f1s];
  });
  const means = rows[0].map((_, column) => mean(rows.map((row) => row[column])));
  printTable(
    'The 6-layer Style network, explained as the product explains it, on every test essay',
    ['Fold', 'QWK', 'F1 at 0.10', 'F1 at 0.25'],
    [...rows, means].map((row, at) => [folds[at] ?? 'Mean', ...row.map(figure)])
  );
}

function printTable7(exam: Exam, fit: Fit<Network>): void {
  const { min, max } = exam.lesson.scale;
  const contributions = exam.rows.map((row) => network.explain(fit.model, row).contributions);
  const picks = pickInterviews(contributions, (max - min) / calibrationOf(exam, fit).stretch);
  const scores = sit(exam, fit);
  printTable(
    `Table 7: interview essays for the 6-layer network, which reads ${exam.columns.length} features`,
    ['Essay', 'People', 'Marker', 'Coverage so far'],
    picks.map(({ row, coverage }) => [
      exam.ids[row],
      exam.marks[row],
      scores[row],
      figure(coverage)
    ])
  );
}

async function studyDepths(exams: Exam[]): Promise<void> {
  const fitsByDepth = new Map<number, Fit<Network>[]>(depths.map((depth) => [depth, []]));
  const majority: Result[] = [];
  for (const { lesson, rows, marks } of exams) {
    for (const [depth, fits] of fitsByDepth) fits.push(await searchNetworks(lesson, { depth }));
    const { model } = await commonest.fit(lesson);
    majority.push(resultOf(marks, Array.from(commonest.predict(model, rows))));
  }
  printTable4(exams, fitsByDepth, majority);
  printSixLayers(exams, fitsByDepth.get(6)!);
  compareDepths(exams[0], new Map([...fitsByDepth].map(([depth, [fit]]) => [depth, fit])));
  printTable7(exams[0], fitsByDepth.get(6)![0]);
}

async function timeTraining(corpus: Corpus): Promise<void> {
  const rows = [];
  for (const count of [30, 150, corpus.rows.length]) {
    const { train } = drawMarks({ train: corpus.rows, test: [] }, count, 0);
    const { seconds } = await timed(() => trainMarkers(corpus.task, train, ['network']));
    rows.push([count, seconds.toFixed(1)]);
  }
  printTable('Networks for four criteria, evidence included', ['Marks', 'CPU seconds'], rows);
}

export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, ['table2', 'depths', 'kernel', 'time']);
  const corpus = corpora.load('asap-aes/set7');
  console.log(`\nTensorFlow.js backend: ${(await loadBackend()).name}`);
  const examsByFold: Record<string, Exam>[] = [];
  const examsOf = (fold: number) =>
    (examsByFold[fold] ??= setExams(corpus.task, splitByFold(corpus, fold)));

  if (wants('table2')) await printTable2(folds.map(examsOf));
  if (wants('depths')) await studyDepths(folds.map((fold) => examsOf(fold).style));
  if (wants('kernel')) {
    const { style } = examsOf(0);
    await compareExplainers(style, await searchNetworks(style.lesson, { depth: 2 }));
  }
  if (wants('time')) await timeTraining(corpus);
};
