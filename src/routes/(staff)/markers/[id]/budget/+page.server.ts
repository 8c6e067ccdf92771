import { requireAppointment, requireMarker } from '#lib/server/access.ts';
import { idField } from '#lib/server/accounts/fields.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { withForm } from '#lib/server/form.ts';
import { budgetCriteriaOf } from '#lib/server/markers/budget.ts';
import { budgetField } from '#lib/server/markers/fields.ts';
import { inPost } from '#lib/server/markers/in-post.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const schema = z.object({ appointmentId: idField, budget: budgetField });

export const load: PageServerLoad = ({ locals, params, url }) => {
  const marker = requireMarker(locals.user, params.id, 'manage');
  const held = inPost(marker.taskId).find(
    ({ id, markerId, post }) =>
      String(id) === url.searchParams.get('appointment') &&
      markerId === marker.id &&
      post === 'automarker'
  );
  if (!held) redirect(303, `/markers/${marker.id}/record`);
  return {
    appointmentId: held.id,
    budget: held.budget,
    taskKind: marker.task.kind,
    criteria: budgetCriteriaOf(marker).filter(({ key }) => held.heldCriteria.includes(key))
  };
};

export const actions: Actions = {
  save: ({ locals, params, request }) => {
    requireMarker(locals.user, params.id, 'manage');
    return withForm(request, schema, async ({ appointmentId, budget }) => {
      const appointment = requireAppointment(locals.user, appointmentId, 'manage');
      await doChore('changeBudget', appointment, locals.user, budget);
      redirect(303, `/markers/${appointment.markerId}/record`);
    });
  }
};
