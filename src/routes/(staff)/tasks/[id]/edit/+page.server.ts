import { requireTask } from '#lib/server/access.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { withForm } from '#lib/server/form.ts';
import { suggestKeyPoints } from '#lib/server/tasks/key-points.ts';
import { revisionOf } from '#lib/server/tasks/editing.ts';
import { carryOvers } from '#lib/server/tasks/rubric-change.ts';
import { assignmentsOf, scoringTask } from '#lib/server/tasks/task.ts';
import { answersForm, readTaskForm, taskForm } from '#lib/server/tasks/task-form.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const editForm = taskForm.extend({
  revision: z.string(),
  previewed: z.string().optional(),
  carryOver: z.enum(carryOvers).optional()
});

export const load: PageServerLoad = ({ locals, params }) => {
  const task = requireTask(locals.user, params.id, 'edit');
  const { readings, ...fields } = scoringTask(task);
  return {
    id: task.id,
    task: { ...fields, boundaries: task.rubric.boundaries, isShared: task.isShared },
    revision: revisionOf(task),
    isSet: assignmentsOf(task.id).length > 0
  };
};

export const actions: Actions = {
  save: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'edit');
    return withForm(request, editForm, async ({ revision, previewed, carryOver, ...fields }) => {
      const edited = readTaskForm(fields, task.criteria);
      const preview = await doChore('editTask', task, locals.user, edited, {
        revision,
        previewed,
        carryOver
      });
      return preview ? { preview } : redirect(303, `/tasks/${task.id}`);
    });
  },
  suggest: ({ locals, params, request }) => {
    requireTask(locals.user, params.id, 'edit');
    return withForm(request, answersForm, suggestKeyPoints);
  }
};
