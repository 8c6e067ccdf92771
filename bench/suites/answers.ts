import { isKept } from '../../src/lib/scoring/agreement/budget';
import { quadraticWeightedKappa } from '../../src/lib/scoring/agreement/kappa';
import { isMiss } from '../../src/lib/scoring/agreement/miss';
import { trainCombined } from '../../src/lib/scoring/models/answers/combined';
import { assess } from '../../src/lib/scoring/models/assess';
import { predictionFor } from '../../src/lib/scoring/models/calibration';
import type { Marker } from '../../src/lib/scoring/models/marker';
import { readText } from '../../src/lib/scoring/models/reading';
import { combineBest } from '../../src/lib/scoring/models/recommended';
import { trainMarkers, trainRecommended } from '../../src/lib/scoring/models/train';
import { votesOf, type Ensemble } from '../../src/lib/scoring/models/trees/ensemble';
import { mean, sum } from '../../src/lib/scoring/statistics';
import type { Task } from '../../src/lib/scoring/task';
import { printGroups } from '../answers/groups';
import { published, riordan } from '../answers/published';
import { wilcoxon } from '../answers/wilcoxon';
import { drawMarks, splitByFold, type CorpusRow, type Split } from '../corpora';
import { chooseParts, figure, printTable, timed, type Suite } from '../suite';

type Question = Split & { task: Task };
/** A person's score and a marker's, for each test row of one question. */
type Pairs = [person: number, marker: number][];

const draws = [0, 1, 2, 3, 4];

function kappaOf(pairs: Pairs): number {
  const side = (at: number): number[] => pairs.map((pair) => pair[at]);
  return quadraticWeightedKappa(side(0), side(1)) ?? NaN;
}

function tryOn(marker: Marker, rows: CorpusRow[]): Pairs {
  return rows.map(({ scores, analysis }) => [
    scores.score,
    assess(marker, analysis).predictions.score.score
  ]);
}

/** Each of the three members gives a level. The median is the majority, and settles a three-way split. */
function tryMajority(marker: Marker, rows: CorpusRow[]): Pairs {
  const part = marker.criteria.score;
  const { shift, stretch } = part.calibration;
  const levelOf = (vote: number): number =>
    predictionFor(marker.task.kind, marker.task.criteria[0], part, shift + stretch * vote).score;
  return rows.map(({ scores, analysis }) => {
    const votes = votesOf(part.model as Ensemble, readText(marker, analysis)('score').row);
    return [scores.score, votes.map(levelOf).sort((first, second) => first - second)[1]];
  });
}

function keptBy(marker: Marker, rows: CorpusRow[]): { kept: number; misses: number } {
  const { kind, criteria } = marker.task;
  const kept = rows
    .map(({ scores, analysis }) => ({ scores, ...assess(marker, analysis).predictions.score }))
    .filter(({ doubt }) => isKept(marker.criteria.score, doubt));
  const misses = kept.filter(({ scores, score }) => isMiss(kind, criteria[0], scores.score, score));
  return { kept: kept.length, misses: misses.length };
}

function printComparison(title: string, lines: [string, number[], number?][]): void {
  printTable(
    title,
    ['Approach', ...riordan.map((_, at) => String(at + 1)), 'Mean', 'Pooled', 'p'],
    lines.map(([name, kappas, pooled]) => [
      name,
      ...[...kappas, mean(kappas)].map(figure),
      pooled === undefined ? '' : figure(pooled),
      kappas === riordan ? '' : figure(wilcoxon(kappas, riordan))
    ])
  );
}

function linesOf(trials: Record<string, Pairs>[]): [string, number[], number][] {
  return Object.keys(trials[0]).map((name) => {
    const byQuestion = trials.map((trial) => trial[name]);
    return [name, byQuestion.map(kappaOf), kappaOf(byQuestion.flat())];
  });
}

async function perQuestion(questions: Question[]): Promise<void> {
  const trials: Record<string, Pairs>[] = [];
  const work: (string | number)[][] = [];
  for (const { task, train, test } of questions) {
    // The same kinds as default training, kept apart so that each can be tested too.
    const { result: trainings, seconds } = await timed(() =>
      trainMarkers(task, train, ['additive', 'trees', 'blend', 'length'])
    );
    const [additive, trees] = trainings.map(({ marker }) => marker);
    const { marker } = combineBest(train, trainings);
    trials.push({
      'Markroom, default': tryOn(marker, test),
      'Markroom, additive': tryOn(additive, test),
      'Markroom, trees, averaged vote': tryOn(trees, test),
      'Markroom, trees, majority vote': tryMajority(trees, test)
    });
    const { kept, misses } = keptBy(marker, test);
    work.push([
      task.title,
      train.length,
      marker.kind,
      seconds.toFixed(1),
      test.length,
      kept,
      misses
    ]);
  }
  printComparison('ASAP-SAS, a marker for each question', [...published, ...linesOf(trials)]);
  const header = ['Set', 'Marks', 'Default kind', 'CPU seconds', 'Tested', 'Kept', 'Misses kept'];
  printTable('Default training, and what an automarker would keep', header, work);
}

function othersOf(questions: Question[], own: Question): { task: Task; examples: CorpusRow[] }[] {
  return questions
    .filter((other) => other !== own)
    .map(({ task, train }) => ({ task, examples: train }));
}

async function combined(questions: Question[]): Promise<void> {
  const trials: Record<string, Pairs>[] = [];
  for (const own of questions) {
    const { marker } = await trainCombined(own.task, own.train, othersOf(questions, own));
    trials.push({
      'Markroom, combined, averaged vote': tryOn(marker, own.test),
      'Markroom, combined, majority vote': tryMajority(marker, own.test)
    });
  }
  printComparison('ASAP-SAS, the combined model', linesOf(trials));
}

async function fewMarks(questions: Question[]): Promise<void> {
  const lines: string[][] = [];
  for (const count of [30, 100]) {
    const kappas: number[] = [];
    for (const question of questions) {
      const own: number[] = [];
      for (const seed of draws) {
        const { train, test } = drawMarks(question, count, seed);
        own.push(kappaOf(tryOn((await trainRecommended(question.task, train)).marker, test)));
      }
      kappas.push(mean(own));
    }
    lines.push([String(count), ...[...kappas, mean(kappas)].map(figure)]);
  }
  const sets = questions.map((_, at) => String(at + 1));
  printTable('ASAP-SAS from a few marks, default marker', ['Marks', ...sets, 'Mean'], lines);
}

async function oneClass(questions: Question[]): Promise<void> {
  const trials: Record<string, Pairs>[] = [];
  for (const own of questions) {
    const { task, train, test } = own;
    const [trees] = await trainMarkers(task, train, ['trees']);
    trials.push({
      Default: tryOn((await trainRecommended(task, train)).marker, test),
      Trees: tryOn(trees.marker, test),
      Combined: tryOn((await trainCombined(task, train, othersOf(questions, own))).marker, test)
    });
  }
  printTable(
    `Mohler, ${sum(questions.map(({ test }) => test.length))} test answers`,
    ['Marker', 'Pooled QWK'],
    linesOf(trials).map(([name, , pooled]) => [name, figure(pooled)])
  );
}

export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, ['questions', 'mohler', 'few', 'combined', 'groups']);
  const load = (collection: string, ...testFolds: (string | number)[]): Question[] =>
    corpora.list(collection).map((name) => {
      const corpus = corpora.load(name);
      return { task: corpus.task, ...splitByFold(corpus, ...testFolds) };
    });
  const [asap, mohler] = [load('asap-sas', 'test'), load('mohler', 3, 4)];

  if (wants('questions')) await perQuestion(asap);
  if (wants('mohler')) await oneClass(mohler);
  if (wants('few')) await fewMarks(asap);
  if (wants('combined')) await combined(asap);
  if (!wants('groups')) return;
  printGroups({
    'ASAP-SAS, test': asap.map(({ task, test }) => ({ task, rows: test })),
    'Mohler, whole classes': mohler.map(({ task, train, test }) => ({
      task,
      rows: [...train, ...test]
    }))
  });
};
