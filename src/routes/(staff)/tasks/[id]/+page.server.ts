import { mayUseTask, requireTask } from '$lib/server/access';
import { copyTask } from '$lib/server/tasks/editing';
import { classesSet, ownerName, postHolders } from '$lib/server/tasks/listing';
import { redirect } from '@sveltejs/kit';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals: { user }, params }) => {
  const task = requireTask(user, params.id, 'view');
  const { id, title, kind, prompt, source, guide, modelAnswers, keyPoints, isShared, criteria } =
    task;
  return {
    task: { id, title, kind, prompt, source, guide, modelAnswers, keyPoints, isShared },
    rubric: { criteria, boundaries: task.rubric.boundaries },
    readings: task.readings.map((reading) => reading.title),
    owner: ownerName(task),
    holders: postHolders(task),
    mayEdit: mayUseTask(user, task, 'edit'),
    mayManage: mayUseTask(user, task, 'manage'),
    ...classesSet(task, user)
  };
};

export const actions = {
  copy: ({ locals: { user }, params }) => {
    const copy = copyTask(requireTask(user, params.id, 'view'), user);
    redirect(303, `/tasks/${copy.id}/edit`);
  }
} satisfies Actions;
