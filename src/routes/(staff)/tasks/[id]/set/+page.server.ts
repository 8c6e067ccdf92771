import { requireClass, requireTask } from '#lib/server/access.ts';
import { withForm } from '#lib/server/form.ts';
import { classChoices, setToClasses } from '#lib/server/tasks/set-to-classes.ts';
import { handInForm } from '#lib/server/tasks/settings.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const settingForm = handInForm.extend({
  classes: z.array(z.string()).default([]),
  newClass: z.string().trim().max(100, 'Keep a class’s name to 100 characters.').optional()
});

export const load: PageServerLoad = ({ locals, params }) => {
  const task = requireTask(locals.user, params.id, 'view');
  return { id: task.id, title: task.title, classes: classChoices(task, locals.user) };
};

export const actions: Actions = {
  default: ({ locals: { user }, params, request }) => {
    const task = requireTask(user, params.id, 'view');
    return withForm(request, settingForm, ({ classes, newClass, ...settings }) => {
      const chosen = classes.map((id) => requireClass(user, id));
      const made = setToClasses(task, user, { chosen, newClass, settings });
      redirect(303, made.length === 1 ? `/assignments/${made[0].id}` : `/tasks/${task.id}`);
    });
  }
};
