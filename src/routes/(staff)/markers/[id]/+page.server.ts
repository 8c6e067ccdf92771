import { requireMarker } from '#lib/server/access.ts';
import { withForm } from '#lib/server/form.ts';
import { removeOutsideMarker } from '#lib/server/markers/discarding.ts';
import { taskOnScaleOf } from '#lib/server/markers/markers.ts';
import { scorecardOf } from '#lib/server/markers/scorecards.ts';
import { unansweredSuspension } from '#lib/server/markers/suspension.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  const { kind, criteria } = taskOnScaleOf(marker);
  return {
    taskKind: kind,
    criteria: criteria.map(({ key, name, min, max, step }) => ({ key, name, min, max, step })),
    scorecard: scorecardOf(marker),
    suspension: unansweredSuspension(marker.taskId),
    readAt: new Date()
  };
};

export const actions: Actions = {
  remove: ({ locals, params, request }) => {
    const marker = requireMarker(locals.user, params.id, 'manage');
    return withForm(request, z.object({}), () => {
      removeOutsideMarker(marker, locals.user);
      redirect(303, `/tasks/${marker.taskId}/candidates`);
    });
  }
};
