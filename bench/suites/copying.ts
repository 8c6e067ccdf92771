import { findCopying, quotelessRuns } from '../../src/lib/scoring/screening/classmates';
import { percent, printTable, timed, type Suite } from '../suite';

const sizes = [150, 500, 1500];
const repeats = 10;

/** How the comparison of classmates grows with the class, on set 7's essays. */
export const run: Suite = async (corpora) => {
  const { task, rows } = corpora.load('asap-aes/set7');
  const fingerprint = (from: number, to: number) =>
    rows.slice(from, to).map(({ analysis }, at) => ({
      id: from + at,
      runs: quotelessRuns(analysis.text)
    }));
  const milliseconds = async (work: () => unknown): Promise<string> => {
    const { seconds } = await timed(() => Array.from({ length: repeats }, work));
    return ((1000 * seconds) / repeats).toFixed(0);
  };

  const lines: (string | number)[][] = [];
  for (const size of sizes) {
    const earlier = fingerprint(0, size);
    lines.push([
      size,
      percent(findCopying(task, earlier).length / size),
      await milliseconds(() => findCopying(task, fingerprint(0, size))),
      await milliseconds(() => findCopying(task, fingerprint(size, size + 1), earlier))
    ]);
  }
  printTable('Copying', ['Essays', 'Referred', 'All at once, ms', 'One more, ms'], lines);
};
