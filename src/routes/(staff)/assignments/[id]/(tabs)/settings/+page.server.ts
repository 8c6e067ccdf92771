import { requireAssignment } from '#lib/server/access.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { withForm } from '#lib/server/form.ts';
import { hasRelease } from '#lib/server/marking/withdrawal.ts';
import { holdsWork, takeBack } from '#lib/server/tasks/removal.ts';
import { previewCatchUp } from '#lib/server/tasks/rubric-change.ts';
import { settingsForm } from '#lib/server/tasks/settings.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const assignment = requireAssignment(locals.user, params.id);
  const { task, class: group, ...settings } = assignment;
  return {
    settings,
    isReleased: hasRelease(assignment.id),
    holdsWork: holdsWork(assignment),
    newRubric: previewCatchUp(assignment)
  };
};

export const actions: Actions = {
  save: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(request, settingsForm, async (settings) => {
      await doChore('changeSettings', assignment, locals.user, settings);
      return { message: 'Settings saved.' };
    });
  },
  takeBack: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(request, z.object({}), () => {
      takeBack(assignment, locals.user);
      redirect(303, '/tasks');
    });
  },
  catchUp: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    const choice = z.object({ carryOver: z.enum(['convert', 'again']).optional() });
    return withForm(request, choice, ({ carryOver }) =>
      doChore('catchUp', assignment, locals.user, carryOver)
    );
  }
};
