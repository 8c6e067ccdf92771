/** How soon the built server and command line refuse each limit. It reads /proc, so it needs Linux. */
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { limits } from '../../src/lib/limits';
import { packagePath } from '../../src/lib/package-path';
import { docx, pdf, statingSize, zip } from '../../tests/server/exchange/files';
import { scratchFolder, startServer } from '../../tests/server-process';
import { visitorTo } from '../../tests/visitor';
import { readRecords } from '../corpora';
import { printTable, type Suite } from '../suite';

interface Case {
  title: string;
  name: string;
  make: () => Uint8Array | string;
  refusal: RegExp;
}

const tries = 3;

function casesFrom(essays: string[]): Case[] {
  const words = essays.join(' ').split(/\s+/);
  const tooLong = words.slice(0, limits.responseWords + 1).join(' ');
  const plain = tooLong.replace(/[^\w\s.,]/g, 'x');
  const table = (rows: number, length: number, last = 'The end.'): string =>
    Papa.unparse([
      ['id', 'text'],
      ...Array.from({ length: rows - 1 }, (_, at) => [
        at,
        (essays[at % essays.length] + essays[0]).repeat(2).slice(0, length)
      ]),
      ['last', last]
    ]);
  const pages = plain
    .match(/(\S+\s*){1,500}/g)!
    .map((page) =>
      page
        .match(/(\S+\s*){1,10}/g)!
        .map((line, at): [number, number, string] => [40, 800 - 14 * at, line])
    );
  const row = `<row>${'<c r="A1" t="inlineStr"><is><t>Words</t></is></c>'.repeat(6)}</row>`;
  const workbook = { 'xl/workbook.xml': '', 'xl/worksheets/sheet1.xml': row.repeat(100_100) };
  const over = limits.uploadRows + 1;
  const rows = { name: 'a.csv', refusal: /more than 100,000 rows/ };
  const long = { name: 'a.csv', refusal: /more than 20,000 words/ };
  return [
    {
      title: 'Too large',
      name: 'a.csv',
      make: () => 'x'.repeat(limits.uploadBytes + 1),
      refusal: /limit is 100 MB/
    },
    { ...rows, title: 'One row too many, UTF-8', make: () => table(over, 980) },
    {
      ...rows,
      title: 'One row too many, Windows-1252',
      make: () => iconv.encode(table(over, 980), 'windows-1252')
    },
    {
      ...rows,
      title: 'One row too many, UTF-16',
      make: () => iconv.encode(table(over, 480), 'utf-16')
    },
    { ...rows, title: 'One row too many, short rows', make: () => table(over, 20) },
    { ...rows, title: 'Too many rows, XLSX', name: 'a.xlsx', make: () => zip(workbook) },
    {
      title: 'Unpacks to too much',
      name: 'a.xlsx',
      make: () => statingSize(zip(workbook), limits.unpackedBytes + 1),
      refusal: /unpacks to more/
    },
    {
      ...long,
      title: 'One word too many, in the last row',
      make: () => table(over - 1, 980, tooLong)
    },
    { ...long, title: 'One word too many, text', name: 'a.txt', make: () => tooLong },
    { ...long, title: 'One word too many, HTML', name: 'a.html', make: () => `<p>${plain}</p>` },
    { ...long, title: 'One word too many, DOCX', name: 'a.docx', make: () => docx(plain) },
    { ...long, title: 'One word too many, PDF', name: 'a.pdf', make: () => pdf(pages) }
  ];
}

/** A process's processor time in seconds, with that of the children that it has waited for. */
function processorTime(pid: number): number {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15);
  return ticks.reduce((sum, tick) => sum + Number(tick), 0) / 100;
}

/** The median of a few tries, by the clock and by the processor. */
async function timeRefusal(
  pid: number,
  refusal: RegExp,
  ask: () => Promise<string> | string
): Promise<string> {
  const times: number[][] = [[], []];
  for (let tried = 0; tried < tries; tried++) {
    const [started, used] = [performance.now(), processorTime(pid)];
    const answer = await ask();
    if (!refusal.test(answer)) throw new Error(`Not the refusal expected: ${answer.slice(0, 300)}`);
    times[0].push((performance.now() - started) / 1000);
    times[1].push(processorTime(pid) - used);
  }
  const [clock, processor] = times.map((all) => all.sort((a, b) => a - b)[tries >> 1].toFixed(2));
  return `${clock} (${processor})`;
}

export const run: Suite = async (corpora) => {
  const essays = readRecords(corpora.folder, 'asap-aes/set7').map(({ text }) => text);
  const folder = scratchFolder();
  const server = await startServer(join(folder, 'school'), ['--demo']);
  const teacher = visitorTo(server.url);
  await teacher.post('/sign-in?/demo', { username: 'teacher' });
  // The sample school's own jobs would be counted as the cost of a refusal.
  for (let used = -1; processorTime(server.pid) - used > 0.02; await wait(2000)) {
    used = processorTime(server.pid);
  }
  const marker = join(folder, 'marker');
  writeFileSync(marker, 'The responses are read first.');
  const rows: string[][] = [];
  try {
    for (const { title, name, make, refusal } of casesFrom(essays)) {
      const bytes = Buffer.from(make());
      const body = new FormData();
      body.set('files[]', new File([bytes], name));
      const request = { method: 'POST', body, headers: { accept: 'application/json' } };
      const onPage = await timeRefusal(
        server.pid,
        refusal,
        async () => (await teacher.send('/assignments/1/import?/read', request)).text
      );
      const path = join(folder, name);
      writeFileSync(path, bytes);
      const command = [
        packagePath('build/node/cli.js'),
        'score',
        marker,
        path,
        '--out',
        `${path}.out`
      ];
      const score = (): string => spawnSync(process.execPath, command, { encoding: 'utf8' }).stderr;
      const isTable = /\.(csv|xlsx)$/.test(name);
      const onCommandLine = isTable ? await timeRefusal(process.pid, refusal, score) : '';
      rows.push([title, (bytes.length / 2 ** 20).toFixed(1), onPage, onCommandLine]);
    }
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
  printTable(
    'Seconds to refuse, and processor seconds',
    ['File', 'MB', 'Page', 'Command line'],
    rows
  );
};
