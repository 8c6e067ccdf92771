import { quadraticWeightedKappa } from '../../src/lib/scoring/agreement/kappa';
import { criticalValue } from '../../src/lib/scoring/agreement/interval';
import { orderPicks } from '../../src/lib/scoring/agreement/picks';
import { assess } from '../../src/lib/scoring/models/assess';
import { trainMarkers } from '../../src/lib/scoring/models/train';
import { seededRandom, shuffled } from '../../src/lib/scoring/random';
import { totalOf } from '../../src/lib/scoring/scale';
import { mean, standardDeviation } from '../../src/lib/scoring/statistics';
import type { Task } from '../../src/lib/scoring/task';
import { splitByFold, type CorpusRow } from '../corpora';
import { chooseParts, figure, printTable, type Suite } from '../suite';

const classSize = 150;
const marks = 30;
const classes = 6;
const testRows = 150;

interface Outcome {
  kappa: number;
  /** The squared gap between the mean marks of the sample and the class, in class variances. */
  gap: number;
}

async function tryPicks(
  task: Task,
  picks: CorpusRow[],
  whole: CorpusRow[],
  test: CorpusRow[]
): Promise<Outcome> {
  const totals = (rows: CorpusRow[]): number[] =>
    rows.map(({ scores }) => totalOf(task.criteria, scores));
  const [{ marker }] = await trainMarkers(task, picks, ['additive']);
  const predictions = test.map(({ analysis }) => assess(marker, analysis).predictions);
  const kappas = task.criteria.map(
    ({ key }) =>
      quadraticWeightedKappa(
        test.map(({ scores }) => scores[key]),
        predictions.map((prediction) => prediction[key].score)
      ) ?? 0
  );
  const gap = (mean(totals(picks)) - mean(totals(whole))) / standardDeviation(totals(whole));
  return { kappa: mean(kappas), gap: gap ** 2 };
}

function summarise(name: string, pairs: Outcome[][]): string[] {
  const gains = pairs.map(([random, picked]) => picked.kappa - random.kappa);
  const reach =
    (criticalValue(gains.length) * standardDeviation(gains)) / Math.sqrt(gains.length - 1);
  const both = (value: (outcomes: Outcome[]) => number): string[] =>
    [0, 1].map((side) => figure(value(pairs.map((pair) => pair[side]))));
  return [
    `${name} (${pairs.length} classes)`,
    ...both((outcomes) => mean(outcomes.map(({ kappa }) => kappa))),
    `${figure(mean(gains))} ± ${figure(reach)}`,
    ...both((outcomes) => Math.sqrt(mean(outcomes.map(({ gap }) => gap))))
  ];
}

export const run: Suite = async (corpora, parts) => {
  const rows: string[][] = [];
  const collections = ['asap-aes', 'asap-sas'];
  for (const collection of collections.filter(chooseParts(parts, collections))) {
    const pairs: Outcome[][] = [];
    for (const name of corpora.list(collection)) {
      const corpus = corpora.load(name);
      const { train, test } = splitByFold(corpus, 0, 'test');
      for (let draw = 0; draw < classes; draw++) {
        const seed = pairs.length;
        const whole = shuffled(train, seededRandom(seed)).slice(0, classSize);
        const first = new Set(orderPicks(corpus.task.kind, whole, seed).slice(0, marks));
        const attempt = (picks: CorpusRow[]): Promise<Outcome> =>
          tryPicks(corpus.task, picks, whole, test.slice(0, testRows));
        pairs.push([
          await attempt(whole.slice(0, marks)),
          await attempt(whole.filter(({ id }) => first.has(id)))
        ]);
      }
    }
    rows.push(summarise(collection, pairs));
  }
  printTable(
    `The first ${marks} marks in a class of ${classSize}`,
    ['Tasks', 'QWK, random', 'QWK, picked', 'Gain', 'Gap, random', 'Gap, picked'],
    rows
  );
};
