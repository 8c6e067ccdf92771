import { mayUseTask, requireTask } from '#lib/server/access.ts';
import { comparable, compareTwo } from '#lib/server/markers/comparison.ts';
import { listResponses } from '#lib/server/markers/response-list.ts';
import { redirect } from '@sveltejs/kit';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params, url }) => {
  const task = requireTask(locals.user, params.id, 'view');
  const markers = comparable(task);
  if (markers.length < 2) redirect(303, `/tasks/${task.id}/candidates`);
  const asked = (name: string) =>
    markers.find(({ id }) => String(id) === url.searchParams.get(name));
  const first = asked('first') ?? markers[0];
  const second = asked('second') ?? markers.find((marker) => marker !== first)!;
  const criterion =
    task.criteria.find(({ key }) => key === url.searchParams.get('criterion')) ?? task.criteria[0];
  const { differences, ...rivalry } = compareTwo(task, criterion, [first, second]);
  return {
    ...rivalry,
    task: { id: task.id, title: task.title },
    criteria: task.criteria.map(({ key, name }) => ({ key, name })),
    key: criterion.key,
    markers: markers.map(({ id, name }) => ({ id, name })),
    differing: differences.length,
    list: listResponses(locals.user, differences, url),
    mayManage: mayUseTask(locals.user, task, 'manage')
  };
};
