import type { Corpora } from './corpora';

/** What a file in `suites/` exports as `run`. A suite with parts runs them all when `parts` is empty. */
export type Suite = (corpora: Corpora, parts: string[]) => Promise<void> | void;

/** A figure to three places without its leading zero, as the literature writes a kappa. */
export function figure(value: number | undefined): string {
  return value === undefined ? 'none' : value.toFixed(3).replace(/^(-?)0/, '$1');
}

/** Prints Markdown, ready for the pages under docs/results. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** Runs some work and gives the processor time that it took, which other load hardly changes. */
export async function timed<Result>(
  work: () => Result | Promise<Result>
): Promise<{ result: Result; seconds: number }> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}
