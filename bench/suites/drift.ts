import { defaultBudget } from '../../src/lib/scoring/agreement/budget';
import { formatShare } from '../../src/lib/scoring/agreement/figure';
import { runningCheck } from '../../src/lib/scoring/agreement/running-check';
import { seededRandom } from '../../src/lib/scoring/random';
import { quantile } from '../../src/lib/scoring/statistics';
import { percent, printTable, type Suite } from '../suite';

const markers = 4000;
const watched = 1000;

const declines = [
  { name: '30% from the start', good: 0, before: 0, after: 0.3 },
  { name: '10%, then 30% after 100 checks', good: 100, before: 0.1, after: 0.3 },
  { name: '7%, then 21% after 100 checks', good: 100, before: 0.07, after: 0.21 }
];

/** Simulates spot checks, so it needs no corpus. */
export const run: Suite = () => {
  const random = seededRandom(1);
  const checks = (n: number, rate: number): boolean[] =>
    Array.from({ length: n }, () => random() < rate);
  const stopOf = (misses: boolean[], criteria: number): number =>
    runningCheck(misses, defaultBudget, criteria).stoppedAfter ?? Infinity;

  printTable(
    `Sound markers stopped within ${watched} spot checks`,
    ['Misses', 'One criterion', 'Any of four criteria'],
    [0.1, 0.07].map((rate) => [
      formatShare(rate),
      ...[1, 4].map((criteria) => {
        const isStopped = (): boolean => stopOf(checks(watched, rate), criteria) < Infinity;
        const stopped = Array.from({ length: markers }).filter(() =>
          Array.from({ length: criteria }).some(isStopped)
        );
        return percent(stopped.length / markers);
      })
    ])
  );

  printTable(
    'Spot checks until a declining criterion is stopped: median, and nine times in ten',
    ['Misses', 'One criterion in post', 'Four in post'],
    declines.map(({ name, good, before, after }) => [
      name,
      ...[1, 4].map((criteria) => {
        const delays = Float64Array.from(
          { length: markers },
          () => stopOf([...checks(good, before), ...checks(watched, after)], criteria) - good
        )
          .filter((delay) => delay > 0)
          .sort();
        return [0.5, 0.9].map((share) => Math.round(quantile(delays, share))).join(', ');
      })
    ])
  );
};
