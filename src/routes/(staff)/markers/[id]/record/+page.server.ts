import { requireAppointment, requireMarker } from '#lib/server/access.ts';
import { idField } from '#lib/server/accounts/fields.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { withForm } from '#lib/server/form.ts';
import { reasonField } from '#lib/server/markers/fields.ts';
import { readRecord } from '#lib/server/markers/record.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const firingSchema = z.object({
  appointmentId: idField,
  reason: reasonField.min(1, 'Give your reason for firing it.')
});

export const load: PageServerLoad = ({ locals, params }) => ({
  posts: readRecord(requireMarker(locals.user, params.id, 'view'))
});

export const actions: Actions = {
  fire: ({ locals, params, request }) => {
    requireMarker(locals.user, params.id, 'manage');
    return withForm(request, firingSchema, async ({ appointmentId, reason }) => {
      const appointment = requireAppointment(locals.user, appointmentId, 'manage');
      await doChore('endAppointment', appointment, { by: locals.user, ending: 'fired', reason });
      redirect(303, `/markers/${appointment.markerId}/record`);
    });
  }
};
