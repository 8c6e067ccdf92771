import { requireAssignment } from '$lib/server/access';
import { withForm } from '$lib/server/form';
import { hasRelease } from '$lib/server/marking/withdrawal';
import { catchUp, previewCatchUp } from '$lib/server/tasks/rubric-change';
import { changeSettings, settingsForm } from '$lib/server/tasks/settings';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const assignment = requireAssignment(locals.user, params.id);
  const { task, class: group, ...settings } = assignment;
  return { settings, isReleased: hasRelease(assignment.id), newRubric: previewCatchUp(assignment) };
};

export const actions = {
  save: ({ locals, params, request }) => {
    requireAssignment(locals.user, params.id);
    return withForm(request, settingsForm, (settings) => {
      changeSettings(requireAssignment(locals.user, params.id), locals.user, settings);
      return { message: 'Settings saved.' };
    });
  },
  catchUp: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    const choice = z.object({ carryOver: z.enum(['convert', 'again']).optional() });
    return withForm(request, choice, ({ carryOver }) =>
      catchUp(assignment, locals.user, carryOver)
    );
  }
} satisfies Actions;
