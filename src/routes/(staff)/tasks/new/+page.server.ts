import { withForm } from '$lib/server/form';
import { suggestKeyPoints } from '$lib/server/tasks/background';
import { createTask } from '$lib/server/tasks/task';
import { answersForm, readTaskForm, taskForm } from '$lib/server/tasks/task-form';
import { redirect } from '@sveltejs/kit';
import type { Actions } from './$types';

export const actions = {
  save: ({ locals, request }) =>
    withForm(request, taskForm, (fields) => {
      const task = createTask(locals.user, { ...readTaskForm(fields), readings: [] });
      redirect(303, `/tasks/${task.id}/set`);
    }),
  suggest: ({ request }) => withForm(request, answersForm, suggestKeyPoints)
} satisfies Actions;
