import { withForm } from '#lib/server/form.ts';
import { suggestKeyPoints } from '#lib/server/tasks/key-points.ts';
import { createTask } from '#lib/server/tasks/task.ts';
import { answersForm, readTaskForm, taskForm } from '#lib/server/tasks/task-form.ts';
import { redirect } from '@sveltejs/kit';
import type { Actions } from './$types';

export const actions: Actions = {
  save: ({ locals, request }) =>
    withForm(request, taskForm, (fields) => {
      const task = createTask(locals.user, { ...readTaskForm(fields), readings: [] });
      redirect(303, `/tasks/${task.id}/set`);
    }),
  suggest: ({ request }) => withForm(request, answersForm, suggestKeyPoints)
};
