import type { Corpora } from './corpora';

/** What a file in `suites/` exports as `run`. A suite with parts runs them all when `parts` is empty. */
export type Suite = (corpora: Corpora, parts: string[]) => Promise<void> | void;

/**
 * Tells a suite which of its parts to run: those asked for, or with none asked for, all the `usual`
 * ones. A misspelt part is refused, as it would otherwise pass for a run with nothing to report.
 */
export function chooseParts(
  asked: string[],
  usual: string[],
  onRequest: string[] = []
): (part: string) => boolean {
  const known = [...usual, ...onRequest];
  const unknown = asked.find((part) => !known.includes(part));
  if (unknown !== undefined) {
    throw new Error(`There is no part "${unknown}". Choose from ${known.join(', ')}.`);
  }
  return (part) => (asked.length > 0 ? asked : usual).includes(part);
}

/** A share to one place, as targets on shares are judged more finely than pages show them. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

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
