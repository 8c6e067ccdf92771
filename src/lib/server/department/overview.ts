import { onPage, pageOf, type Paging } from '#lib/paging.ts';
import { desc, eq } from 'drizzle-orm';
import { db } from '../db';
import type { Department } from '../db/schema/accounts';
import { tasks } from '../db/schema/tasks';
import { inPost } from '../markers/in-post';
import { currentOutlines, isHirable } from '../markers/markers';
import { findTask, type StoredTask } from '../tasks/task';
import { describeInPost, type MarkerInPost } from './marker-in-post';

export interface TaskOverview {
  id: number;
  title: string;
  /** The names of the markers in post. */
  holders: string[];
  candidates: number;
}

export interface Overview {
  /** Every task, those with a marker in post first. */
  tasks: TaskOverview[];
  /** One page of them, as each takes a read of all its task's marks. */
  inPost: MarkerInPost[];
  paging: Paging;
}

const markersOnAPage = 4;

/** Newest first. */
export function tasksOf(department: Department): StoredTask[] {
  return db
    .select({ id: tasks.id })
    .from(tasks)
    .where(eq(tasks.departmentId, department.id))
    .orderBy(desc(tasks.id))
    .all()
    .map(({ id }) => findTask(id)!);
}

export function overviewOf(department: Department, url: URL): Overview {
  const all = tasksOf(department).map((task) => ({ task, held: inPost(task.id) }));
  const posts = all.flatMap(({ task, held }) => held.map((appointment) => ({ task, appointment })));
  const paging = pageOf(url, posts.length, markersOnAPage);
  const listed = all.map(({ task, held }): TaskOverview => {
    const { hired = [], waiting = [] } = Object.groupBy(currentOutlines(task), ({ id }) =>
      held.some(({ markerId }) => markerId === id) ? 'hired' : 'waiting'
    );
    const [holders, candidates] = [hired.map(({ name }) => name), waiting.filter(isHirable).length];
    return { id: task.id, title: task.title, holders, candidates };
  });
  return {
    tasks: listed.sort(
      (one, other) => Math.sign(other.holders.length) - Math.sign(one.holders.length)
    ),
    inPost: onPage(posts, paging).map(({ task, appointment }) => describeInPost(task, appointment)),
    paging
  };
}
