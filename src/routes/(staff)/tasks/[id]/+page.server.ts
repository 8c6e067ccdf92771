import { mayUseTask, requireTask } from '#lib/server/access.ts';
import { nameOf } from '#lib/server/accounts/names.ts';
import { withForm } from '#lib/server/form.ts';
import { copyTask } from '#lib/server/tasks/editing.ts';
import { classesSet, postHolders } from '#lib/server/tasks/listing.ts';
import { deleteTask, isUnused } from '#lib/server/tasks/removal.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals: { user }, params }) => {
  const task = requireTask(user, params.id, 'view');
  const { id, title, kind, prompt, source, guide, modelAnswers, keyPoints, isShared, criteria } =
    task;
  return {
    task: { id, title, kind, prompt, source, guide, modelAnswers, keyPoints, isShared },
    rubric: { criteria, boundaries: task.rubric.boundaries },
    readings: task.readings.map((reading) => reading.title),
    owner: nameOf(task.ownerId),
    holders: postHolders(task),
    mayEdit: mayUseTask(user, task, 'edit'),
    isUnused: isUnused(task),
    mayManage: mayUseTask(user, task, 'manage'),
    ...classesSet(task, user)
  };
};

export const actions: Actions = {
  copy: ({ locals: { user }, params }) => {
    const copy = copyTask(requireTask(user, params.id, 'view'), user);
    redirect(303, `/tasks/${copy.id}/edit`);
  },
  delete: ({ locals: { user }, params, request }) => {
    const task = requireTask(user, params.id, 'edit');
    return withForm(request, z.object({}), () => {
      deleteTask(task, user);
      redirect(303, '/tasks');
    });
  }
};
