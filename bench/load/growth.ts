/** The same work at two sizes, ten times apart, and how long each keeps other people waiting. */
import { execFileSync } from 'node:child_process';
import { setTimeout as wait } from 'node:timers/promises';
import { isScrubOwed } from '../../src/lib/server/data/scrub';
import { db } from '../../src/lib/server/db';
import { writeCsv } from '../../src/lib/server/exchange/writing/sheet';
import { printTable } from '../suite';
import { ask, idOf, isBusy, millisecondsOf, submit, succeed, until, type Site } from './site';
import { openDesk, upload, type Desk } from './teachers';
import { composeTexts, essaysOfLength, readSource } from './texts';

export interface Cost {
  time: number;
  /** The slowest answer to another person's page meanwhile. */
  stall: number;
}

export type Costs = Record<string, Cost>;

async function costOf(site: Site, work: () => Promise<unknown>): Promise<Cost> {
  const bystander = site.as(ask("select id from users where username = 'student1'"));
  let [isWorking, stall] = [true, 0];
  const watch = async (): Promise<void> => {
    for (; isWorking; await wait(25)) {
      stall = Math.max(stall, await millisecondsOf(() => succeed(bystander.send('/account'))));
    }
  };
  const working = millisecondsOf(work).finally(() => (isWorking = false));
  const [time] = await Promise.all([working, watch()]);
  return { time, stall };
}

/** Screening is timed with marking, and here would only compete for the cores. */
async function skipScreening(assignmentId: number): Promise<void> {
  db.$client.exec(`update jobs set state = 'cancelled' where state in ('queued', 'running');
    update responses set is_screened = 1 where assignment_id = ${assignmentId}`);
  await wait(500);
}

export async function exchangeCosts(site: Site, size: number): Promise<Costs> {
  const source = readSource(site.corpora, 'asap-aes/set7');
  const rows = composeTexts(source, size, size).map((text, at) => {
    return { text, scores: source.rows[at % source.rows.length].scores };
  });
  const desk = openDesk(site, source.task);
  const { preview, confirm } = await upload(desk, rows);
  const importing = {
    'Preview an import': await costOf(site, preview),
    'Confirm it': await costOf(site, confirm)
  };
  await skipScreening(desk.id);
  const { visitor, path } = desk;
  db.$client.exec(`delete from referrals where response_id in
    (select id from responses where assignment_id = ${desk.id});
    update standings set need = null where assignment_id = ${desk.id}`);
  return {
    ...importing,
    'Release its marks': await costOf(site, () => submit(visitor, `${path}/release?/release`)),
    'Export them': await costOf(site, () => succeed(visitor.send(`${path}/export/marks`)))
  };
}

/** Students who are all new to the school, into a class of their own. */
export async function rosterCosts(site: Site, size: number): Promise<Costs> {
  const head = site.as(idOf('Head of English'));
  await submit(head, '/classes?/create', { name: `Intake of ${size}` });
  const path = `/classes/${ask('select max(id) from classes')}/import`;
  const rows = Array.from({ length: size }, (_, at) => {
    return [`Newcomer ${size + at}`, `newcomer${size + at}@example.org`, size + at, 'FM'[at % 2]];
  });
  const body = new FormData();
  const list = writeCsv([['Name', 'Email', 'Student number', 'Gender'], ...rows]);
  body.set('files[]', new File([list], 'roster.csv'));
  const { location } = await succeed(head.send(`${path}?/read`, { method: 'POST', body }));
  const choices = location!.slice(1);
  return {
    'Preview a roster': await costOf(site, () => succeed(head.send(`${path}?${choices}`))),
    'Confirm the roster': await costOf(site, () => submit(head, `${path}?/confirm`, { choices }))
  };
}

/** One more response sets the search going, on all that it has not compared. */
export async function copyingCosts(site: Site, size: number): Promise<Costs> {
  const { task, rows } = readSource(site.corpora, 'asap-aes/set7');
  const essays = essaysOfLength(site.corpora, 50, 1000);
  const chosen = Array.from(
    { length: size },
    (_, at) => essays[Math.floor((at * essays.length) / size)]
  );
  const desk = openDesk(site, task);
  // With a mark given, the class is not put in order first.
  await (await upload(desk, [rows[0], ...chosen.map((text) => ({ text }))])).confirm();
  await skipScreening(desk.id);
  const { confirm } = await upload(desk, [{ text: rows[1].text }], 'late');
  const search = (): Promise<void> => confirm().then(() => until(() => !isBusy('screen')));
  return { 'Search for copying': await costOf(site, search) };
}

export async function scoringCosts(site: Site, size: number): Promise<Costs> {
  const offer = async (name: string, isMarked: boolean): Promise<Desk> => {
    const { task, rows } = readSource(site.corpora, name);
    const desk = openDesk(site, task);
    const chosen = rows.slice(0, size).map((row) => (isMarked ? row : { text: row.text }));
    await (await upload(desk, chosen)).confirm();
    // Marks bring a training unasked, and the one to be timed should have the cores to itself.
    await submit(desk.visitor, `/tasks/${desk.task.id}/candidates?/cancel`);
    await until(() => !isBusy());
    return desk;
  };
  const answers = await offer('asap-sas/set1', false);
  const grouping = await costOf(site, () =>
    succeed(answers.visitor.send(`${answers.path}/groups`))
  );
  const { visitor, task } = await offer('asap-aes/set7', true);
  const training = await costOf(site, async () => {
    await submit(visitor, `/tasks/${task.id}/candidates?/train`);
    await until(() => ask('select id from markers where task_id = ?', task.id));
  });
  await submit(visitor, `/tasks/${task.id}/candidates?/cancel`);
  return { 'Group short answers': grouping, 'Train and store the first candidates': training };
}

export async function schoolCosts(site: Site): Promise<Costs> {
  const head = site.as(idOf('Head of English'));
  const leaver = ask("select id from users where username = 'student499'");
  const confirmation = ask<string>('select name from users where id = ?', leaver);
  // The school was copied just now, and the first checkpoint would wait for all of it to reach the disk.
  execFileSync('sync', [db.$client.name]);
  const open = async (path: string): Promise<Cost> => {
    await succeed(head.send(path));
    return costOf(site, () => succeed(head.send(path)));
  };
  return {
    'The department’s markers': await open('/department'),
    'The department’s people': await open('/department/people'),
    'Export its whole trail': await open('/department/audit/export?marks'),
    'Download a backup': await costOf(site, () => site.download(head, '/school/backup')),
    'Erase a student': await costOf(site, async () => {
      await submit(head, `/school/people/${leaver}?/erase`, { confirmation });
      await until(() => !isScrubOwed());
    })
  };
}

export function printGrowth(compared: [sizes: string, small: Costs, large: Costs][]): void {
  const rows = compared.flatMap(([sizes, small, large]) =>
    Object.entries(large).map(([work, { time, stall }]) => {
      const figures = [small[work].time, time, stall].map((one) =>
        Math.round(one).toLocaleString('en')
      );
      return [
        work,
        sizes,
        figures[0],
        figures[1],
        (time / small[work].time).toFixed(1),
        figures[2]
      ];
    })
  );
  const header = ['Work', 'Sizes', 'Small', 'Large', 'Ratio', 'Longest wait for others'];
  printTable('Ten times the work, in milliseconds', header, rows);
}
