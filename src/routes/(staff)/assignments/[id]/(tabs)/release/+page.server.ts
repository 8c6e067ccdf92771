import { requireAssignment } from '#lib/server/access.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { withForm } from '#lib/server/form.ts';
import { releasesOf } from '#lib/server/marking/withdrawal.ts';
import { jobsBehind } from '#lib/server/tasks/job-status.ts';
import { releaseOutlook } from '#lib/server/tasks/release-outlook.ts';
import { counted } from '#lib/wording.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const withdrawalForm = z.object({
  releaseId: z.coerce.number(),
  reason: z.string().trim().min(1, 'Say what went wrong.').max(500)
});

export const load: PageServerLoad = ({ locals, params }) => {
  const assignment = requireAssignment(locals.user, params.id);
  const { id, task, appealDays, appealsCanLower } = assignment;
  return {
    ...releaseOutlook(assignment, locals.user),
    appealDays,
    appealsCanLower,
    releases: releasesOf(id),
    jobs: jobsBehind(task.id, ['screen', 'mark'])
  };
};

export const actions: Actions = {
  release: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(request, z.object({}), async () => ({
      outcome: `Released ${counted(await doChore('releaseMarks', assignment, locals.user), 'mark')}.`
    }));
  },
  withdraw: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(request, withdrawalForm, async (fields) => ({
      outcome: `Withdrew ${counted(await doChore('withdrawRelease', assignment, locals.user, fields), 'mark')}.`
    }));
  }
};
