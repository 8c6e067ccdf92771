import { isKept } from '../../src/lib/scoring/agreement/budget';
import { quadraticWeightedKappa } from '../../src/lib/scoring/agreement/kappa';
import { isMiss } from '../../src/lib/scoring/agreement/miss';
import { assess } from '../../src/lib/scoring/models/assess';
import { trainBorrowed } from '../../src/lib/scoring/models/borrowing';
import type { Marker } from '../../src/lib/scoring/models/marker';
import { trainMarkers, trainRecommended } from '../../src/lib/scoring/models/train';
import type { Predictions } from '../../src/lib/scoring/models/types';
import { totalOf } from '../../src/lib/scoring/scale';
import { mean } from '../../src/lib/scoring/statistics';
import type { Task } from '../../src/lib/scoring/task';
import { drawMarks, splitByFold, type Corpora, type CorpusRow, type Split } from '../corpora';
import { chooseParts, figure, printTable, timed, type Suite } from '../suite';

const folds = [0, 1, 2, 3, 4];

/** A marker, and what it made of test rows. */
interface Trial {
  marker: Marker;
  rows: CorpusRow[];
  predictions: Predictions[];
}

function tryOn(marker: Marker, rows: CorpusRow[]): Trial {
  const predictions = rows.map(({ analysis }) => assess(marker, analysis).predictions);
  return { marker, rows, predictions };
}

async function tryDefault(task: Task, { train, test }: Split): Promise<Trial> {
  return tryOn((await trainRecommended(task, train)).marker, test);
}

function kappaOn(key: string, { rows, predictions }: Omit<Trial, 'marker'>): number {
  const person = rows.map(({ scores }) => scores[key]);
  const marker = predictions.map((prediction) => prediction[key].score);
  return quadraticWeightedKappa(person, marker) ?? NaN;
}

function kappaOnTotal({ marker, rows, predictions }: Trial): number {
  const { criteria } = marker.task;
  const person = rows.map(({ scores }) => totalOf(criteria, scores));
  const totals = predictions.map((prediction) =>
    totalOf(criteria, Object.fromEntries(criteria.map(({ key }) => [key, prediction[key].score])))
  );
  return quadraticWeightedKappa(person, totals) ?? NaN;
}

function printCriteria(title: string, trials: Trial[]): void {
  const { kind, criteria } = trials[0].marker.task;
  const lines = criteria.map((criterion) => {
    const { key, name } = criterion;
    const outcomes = trials.flatMap(({ marker, rows, predictions }) =>
      rows.map(({ scores }, at) => ({
        isKept: isKept(marker.criteria[key], predictions[at][key].doubt),
        miss: Number(isMiss(kind, criterion, scores[key], predictions[at][key].score))
      }))
    );
    const kept = outcomes.filter((outcome) => outcome.isKept);
    const missesIn = (some: typeof kept) =>
      some.length ? mean(some.map(({ miss }) => miss)) : undefined;
    const kappa = mean(trials.map((trial) => kappaOn(key, trial)));
    return {
      name,
      kappa,
      rest: [missesIn(outcomes), kept.length / outcomes.length, missesIn(kept)]
    };
  });
  printTable(
    title,
    ['Criterion', 'QWK', 'Misses', 'Kept', 'Misses among kept'],
    [
      ...lines.map(({ name, kappa, rest }) => [name, ...[kappa, ...rest].map(figure)]),
      ['Mean', figure(mean(lines.map(({ kappa }) => kappa))), '', '', '']
    ]
  );
}

/** Each essay set by five folds, from all its training marks or from a random few. */
async function asap(corpora: Corpora, marks?: number): Promise<void> {
  const sets: { name: string; kappas: number[]; seconds: number }[] = [];
  for (const name of corpora.list('asap-aes')) {
    const corpus = corpora.load(name);
    const trials: Trial[] = [];
    const { seconds } = await timed(async () => {
      for (const fold of folds) {
        const split = splitByFold(corpus, fold);
        trials.push(await tryDefault(corpus.task, marks ? drawMarks(split, marks, fold) : split));
      }
    });
    sets.push({ name, kappas: trials.map(kappaOnTotal), seconds: seconds / folds.length });
    if (!marks && corpus.task.criteria.length > 1) printCriteria(`${name}, by criterion`, trials);
  }
  printTable(
    `ASAP-AES from ${marks ?? 'all'} marks`,
    ['Set', 'QWK', 'Fold 0 alone', 'CPU seconds a fold'],
    [
      ...sets.map(({ name, kappas, seconds }) => [
        name,
        ...[mean(kappas), kappas[0]].map(figure),
        seconds.toFixed(1)
      ]),
      [
        'Mean',
        figure(mean(sets.flatMap(({ kappas }) => kappas))),
        figure(mean(sets.map(({ kappas }) => kappas[0]))),
        ''
      ]
    ]
  );
}

async function kinds(corpora: Corpora): Promise<void> {
  const corpus = corpora.load('asap-aes/set7');
  const { task } = corpus;
  const { train, test } = splitByFold(corpus, 0);
  const trainings = await trainMarkers(task, train, ['additive', 'trees', 'blend', 'length']);
  printTable(
    'Kinds on set 7, fold 0',
    ['Kind', ...task.criteria.map(({ name }) => name), 'Total'],
    trainings.map(({ marker }) => {
      const trial = tryOn(marker, test);
      const kappas = [...task.criteria.map(({ key }) => kappaOn(key, trial)), kappaOnTotal(trial)];
      return [marker.kind, ...kappas.map(figure)];
    })
  );
}

async function ellipse(corpora: Corpora): Promise<void> {
  const corpus = corpora.load('ellipse');
  printCriteria('ELLIPSE, fold 0', [await tryDefault(corpus.task, splitByFold(corpus, 0))]);
}

/** Marks every essay twice: by a marker that never saw its topic, and by one that did. */
async function borrowing(corpora: Corpora): Promise<void> {
  const corpus = corpora.load('ellipse');
  const { task, rows } = corpus;
  const topics = [...new Set(rows.map(({ columns }) => columns.topic))].sort();
  const [borrowed, own]: Trial[][] = [[], []];
  for (const fold of folds) {
    const isHeldOut = ({ columns }: CorpusRow) =>
      topics.indexOf(columns.topic) % folds.length === fold;
    const examples = rows.filter((row) => !isHeldOut(row));
    const { marker } = await trainBorrowed(task, [{ task, examples }]);
    borrowed.push(tryOn(marker, rows.filter(isHeldOut)));
    const { train, test } = splitByFold(corpus, fold);
    own.push(tryOn((await trainMarkers(task, train, ['additive']))[0].marker, test));
  }
  const [ownKappa, borrowedKappa] = [own, borrowed].map((trials) => {
    const pooled = {
      rows: trials.flatMap((trial) => trial.rows),
      predictions: trials.flatMap((trial) => trial.predictions)
    };
    return mean(task.criteria.map(({ key }) => kappaOn(key, pooled)));
  });
  printTable(
    'Borrowing on ELLIPSE, mean of 6 criteria',
    ['Topic seen', 'Topic held out', 'Share kept'],
    [[ownKappa, borrowedKappa, borrowedKappa / ownKappa].map(figure)]
  );
}

/** What the rest of the training rows add to 30 marks, when offered without theirs. */
async function unmarked(corpora: Corpora): Promise<void> {
  const kappas: number[] = [];
  for (const name of corpora.list('asap-aes')) {
    const corpus = corpora.load(name);
    for (const fold of folds) {
      const { train, test } = drawMarks(splitByFold(corpus, fold), 150, fold);
      const options = { unmarked: train.slice(30).map(({ analysis }) => analysis) };
      const { marker } = await trainRecommended(corpus.task, train.slice(0, 30), options);
      kappas.push(kappaOnTotal(tryOn(marker, test)));
    }
  }
  printTable('ASAP-AES from 30 marks and 120 unmarked essays', ['QWK'], [[figure(mean(kappas))]]);
}

const allParts: Record<string, (corpora: Corpora) => Promise<void>> = {
  thirty: (corpora) => asap(corpora, 30),
  unmarked,
  hundred: (corpora) => asap(corpora, 100),
  kinds,
  ellipse,
  borrowing,
  asap
};

export const run: Suite = async (corpora, parts) => {
  const wants = chooseParts(parts, Object.keys(allParts));
  for (const [part, measure] of Object.entries(allParts)) if (wants(part)) await measure(corpora);
};
