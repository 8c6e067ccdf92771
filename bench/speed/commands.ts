/* Whole processes, by the clock. */
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { quadraticWeightedKappa } from '../../src/lib/scoring/agreement/kappa';
import { seededRandom, shuffled } from '../../src/lib/scoring/random';
import { mean, quantile, sum } from '../../src/lib/scoring/statistics';
import type { Task } from '../../src/lib/scoring/task';
import { readRecords, type CorpusRecord } from '../corpora';
import { figure, printTable } from '../suite';
import { peerScript, runPython } from './peers';
import { countWords, markroom, secondsOf, type Workbench } from './workbench';

const rounds = 5;

const readTask = (path: string): Task => JSON.parse(readFileSync(path, 'utf8'));
const median = (values: number[]): number => quantile(Float64Array.from(values).sort(), 0.5);

function totalsOf({ criteria }: Task, records: CorpusRecord[]): number[] {
  return records.map((record) => sum(criteria.map(({ key }) => Number(record[key]))));
}

/** Set 7 from raw text to marks. The two sides take turns, so that both meet the same machine. */
export function raceBaseline(bench: Workbench): void {
  const script = peerScript('baseline.py');
  const test = bench.essays.filter(({ fold }) => fold === '0');
  const unmarked = bench.saveTable(
    'unmarked.csv',
    test.map(({ id, text }) => ({ id, text }))
  );
  const [marker, ours, theirs] = ['race.marker', 'ours.csv', 'theirs.csv'].map((name) =>
    bench.path(name)
  );
  const runs = Array.from({ length: rounds }, () => ({
    train: markroom('train', bench.task, bench.marked, '--kind', 'additive', '--out', marker),
    score: markroom('score', marker, unmarked, '--out', ours),
    peer: secondsOf(() =>
      runPython([script, bench.task, bench.marked, unmarked, theirs], availableParallelism())
    )
  }));

  const task = readTask(bench.task);
  const rowOf = (name: string, seconds: number[], file?: string) => {
    const options = { header: true, skipEmptyLines: true } as const;
    const scores = file && Papa.parse<CorpusRecord>(readFileSync(file, 'utf8'), options).data;
    const kappa = scores && quadraticWeightedKappa(totalsOf(task, test), totalsOf(task, scores));
    const each = seconds.map((value) => value.toFixed(1)).join(', ');
    return [name, median(seconds).toFixed(1), each, kappa ? figure(kappa) : ''];
  };
  const [training, scoring, both, peer] = [
    runs.map(({ train }) => train.seconds),
    runs.map(({ score }) => score.seconds),
    runs.map(({ train, score }) => train.seconds + score.seconds),
    runs.map(({ peer }) => peer)
  ];
  printTable(
    `From raw text to marks: ${(median(peer) / median(both)).toFixed(1)} times the peer's speed`,
    ['Work', 'Median seconds', 'Each run', 'QWK of the total'],
    [
      rowOf('train --kind additive', training),
      rowOf('score', scoring),
      rowOf('Markroom, both', both, ours),
      rowOf('baseline.py', peer, theirs)
    ]
  );
}

/** Every ASAP essay in a random order, with its total brought to a scale of 0 to 10. */
function poolEssays({ corpora }: Workbench): CorpusRecord[] {
  const essays = corpora.list('asap-aes').flatMap((name) => {
    const task = readTask(join(corpora.folder, name, 'task.json'));
    const records = readRecords(corpora.folder, name);
    const lowest = sum(task.criteria.map(({ min }) => min));
    const range = sum(task.criteria.map(({ max }) => max)) - lowest;
    return totalsOf(task, records).map((total, at) => ({
      id: `${name}/${records[at].id}`,
      text: records[at].text,
      score: `${Math.round((10 * (total - lowest)) / range)}`
    }));
  });
  return shuffled(essays, seededRandom(1));
}

/** From one class to all the essays that there are. The marks mean little, as the prompts differ. */
export function measureGrowth(bench: Workbench): void {
  const essays = poolEssays(bench);
  const criteria = [{ key: 'score', name: 'Score', min: 0, max: 10 }];
  const task = bench.save('pooled.json', JSON.stringify({ ...readTask(bench.task), criteria }));
  const [marker, scores] = [bench.path('pooled.marker'), bench.path('pooled-scores.csv')];
  const rows = [30, 130, 1300, essays.length].map((count) => {
    const table = bench.saveTable('pooled.csv', essays.slice(0, count));
    const runs = [
      markroom('train', task, table, '--kind', 'additive', '--out', marker),
      markroom('score', marker, table, '--out', scores)
    ];
    return [count, ...runs.flatMap(({ seconds, megabytes }) => [seconds.toFixed(1), megabytes])];
  });
  printTable(
    `Growth, on essays of ${Math.round(mean(essays.map(countWords)))} words`,
    ['Essays', 'train, seconds', 'train, peak MB', 'score, seconds', 'score, peak MB'],
    rows
  );
}
