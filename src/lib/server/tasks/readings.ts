/** Background reading, which helps Markroom to read short answers. */
import { InputError } from '#lib/input-error.ts';
import type { Task } from '#lib/scoring/task.ts';
import { counted } from '#lib/wording.ts';
import { eq } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import type { User } from '../db/schema/accounts';
import { tasks } from '../db/schema/tasks';
import { untilWritable } from '../db/turns';
import { findTask, type StoredTask } from './task';
import { fetchReadings } from './wikipedia';

type Reading = Task['readings'][number];

const mostReadings = 40;

function changeReadings(
  { id }: StoredTask,
  by: User,
  summary: string,
  change: (readings: Reading[]) => Reading[]
): void {
  transaction(() => {
    const task = findTask(id)!;
    const readings = change(task.readings);
    if (readings.length > mostReadings) {
      throw new InputError(`A task may have at most ${mostReadings} readings. Remove some first.`);
    }
    db.update(tasks).set({ readings }).where(eq(tasks.id, id)).run();
    audit({ by, task, action: 'task.reading', summary });
  });
}

export function addReading(task: StoredTask, by: User, reading: Reading): void {
  changeReadings(task, by, `added the reading “${reading.title}”`, (readings) => {
    if (readings.every(({ title }) => title !== reading.title)) return [...readings, reading];
    throw new InputError('Another reading has that title.');
  });
}

export function removeReading(task: StoredTask, by: User, title: string): void {
  changeReadings(task, by, `removed the reading “${title}”`, (readings) =>
    readings.filter((reading) => reading.title !== title)
  );
}

/** Where key phrases are sent. A school can name another wiki, or a mirror of its own. */
export function wikipediaApi(): string {
  return process.env.MARKROOM_WIKIPEDIA_API || 'https://en.wikipedia.org/w/api.php';
}

/** Sends only the phrases, which the teacher has seen. Gives how many articles were new. */
export async function addFromWikipedia(
  task: StoredTask,
  by: User,
  phrases: string[]
): Promise<number> {
  const fetched = await fetchReadings(phrases, wikipediaApi());
  await untilWritable();
  const held = new Set(findTask(task.id)!.readings.map(({ title }) => title));
  const news = fetched.filter(({ title }) => !held.has(title));
  const summary = `looked up ${counted(phrases.length, 'phrase')} on Wikipedia, and added ${counted(news.length, 'reading')}`;
  changeReadings(task, by, summary, (readings) => [...readings, ...news]);
  return news.length;
}
