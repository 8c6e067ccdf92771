import { requireAssignment } from '#lib/server/access.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { unreadConcerns } from '#lib/server/concerns/reading.ts';
import { withForm } from '#lib/server/form.ts';
import { checksAmong } from '#lib/server/markers/running-check.ts';
import { blockersOf, progressOf, readyMarks } from '#lib/server/marking/release.ts';
import { releasesOf } from '#lib/server/marking/withdrawal.ts';
import { distributionOf, finishedMarks } from '#lib/server/tasks/distribution.ts';
import { jobsBehind } from '#lib/server/tasks/journey.ts';
import { counted } from '#lib/wording.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const withdrawalForm = z.object({
  releaseId: z.coerce.number(),
  reason: z.string().trim().min(1, 'Say what went wrong.').max(500)
});

export const load: PageServerLoad = ({ locals, params }) => {
  const { id, task, appealDays, appealsCanLower } = requireAssignment(locals.user, params.id);
  const progress = progressOf(id);
  const marks = finishedMarks(id, locals.user);
  const ready = readyMarks(id);
  const automarked = ready.filter(({ hasMarkerScore }) => hasMarkerScore);
  return {
    progress,
    appealDays,
    appealsCanLower,
    blockers: blockersOf(progress),
    concernId: unreadConcerns(id).at(0),
    distribution: distributionOf(task.rubric, marks),
    automarked: automarked.length,
    checks: checksAmong(
      task,
      ready.map(({ responseId }) => responseId)
    ),
    changed: ready.filter(({ release }) => release === 'changed').length,
    exampleId: (automarked.at(0) ?? ready.at(0) ?? marks.at(0))?.responseId,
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
