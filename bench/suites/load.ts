/** The built server under load, on loopback. It reads memory from /proc, so it needs Linux. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { demo } from '../load/demo';
import {
  copyingCosts,
  exchangeCosts,
  printGrowth,
  rosterCosts,
  schoolCosts,
  scoringCosts
} from '../load/growth';
import { memory } from '../load/memory';
import { pages } from '../load/pages';
import { seededSchool } from '../load/school';
import { openSite, type Finding, type Site } from '../load/site';
import { advice, handIns } from '../load/students';
import { candidate, marking } from '../load/teachers';
import { chooseParts, printTable, type Suite } from '../suite';

const inLargeSchool = { candidate, marking, pages, advice, 'hand-ins': handIns, memory };

export const run: Suite = async ({ folder }, parts) => {
  const wants = chooseParts(parts, [...Object.keys(inLargeSchool), 'demo', 'growth'], ['largest']);
  const cache = process.env.MARKROOM_BENCH_CACHE ?? join(tmpdir(), 'markroom-bench');
  const visit = async <Result>(
    students: number,
    work: (site: Site) => Promise<Result>
  ): Promise<Result> => {
    const site = await openSite(folder, await seededSchool(folder, cache, students));
    return work(site).finally(site.close);
  };

  const findings: Finding[] = wants('demo') ? await demo() : [];
  const asked = Object.entries(inLargeSchool).filter(([part]) => wants(part));
  if (asked.length > 0) {
    await visit(5000, async (site) => {
      findings.push(['Memory at the start', '300 MB', `${site.memory('VmRSS')} MB`]);
      for (const [, measure] of asked) findings.push(...(await measure(site)));
    });
  }
  if (findings.length > 0) {
    printTable('With 200,000 responses stored', ['Work', 'Target', 'Measured'], findings);
  }

  if (wants('growth')) {
    const small = await visit(500, schoolCosts);
    await visit(5000, async (site) =>
      printGrowth([
        ['20,000 and 200,000 stored', small, await schoolCosts(site)],
        [
          '1,000 and 10,000 essays',
          await copyingCosts(site, 1000),
          await copyingCosts(site, 10_000)
        ],
        ['150 and 1,500 texts', await scoringCosts(site, 150), await scoringCosts(site, 1500)],
        [
          '1,000 and 10,000 rows',
          await exchangeCosts(site, 1000),
          await exchangeCosts(site, 10_000)
        ],
        ['500 and 5,000 students', await rosterCosts(site, 500), await rosterCosts(site, 5000)]
      ])
    );
  }
  if (wants('largest')) {
    await visit(500, async (site) => {
      const small = await exchangeCosts(site, 10_000);
      printGrowth([['10,000 and 100,000 rows', small, await exchangeCosts(site, 100_000)]]);
      console.log(`\nMemory at the peak: ${site.memory('VmHWM')} MB`);
    });
  }
};
