import { requireMarker } from '#lib/server/access.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { appointments } from '#lib/server/db/schema/markers.ts';
import { withForm } from '#lib/server/form.ts';
import { budgetField, reasonField } from '#lib/server/markers/fields.ts';
import { hiringTerms } from '#lib/server/markers/hiring-terms.ts';
import { isHirable, whyOutdated } from '#lib/server/markers/markers.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const postField = z.enum(appointments.post.enumValues, 'Choose a post.');
const schema = z.object({
  post: postField,
  criteria: z.array(z.string()).default([]),
  reason: reasonField.default(''),
  budget: budgetField.optional()
});

export const load: PageServerLoad = ({ locals, params, url }) => {
  const marker = requireMarker(locals.user, params.id, 'manage');
  const { task } = marker;
  if (!isHirable(marker) || whyOutdated(marker, task)) redirect(303, `/markers/${marker.id}`);
  const terms = hiringTerms(marker, locals.user);
  const asked = url.searchParams.getAll('criteria');
  // A successor is offered the post of the marker that it would replace.
  const replaced = terms.criteria.find(
    ({ key, holder }) => asked.includes(key) && holder && holder.markerId !== marker.id
  )?.holder;
  return {
    ...terms,
    taskKind: task.kind,
    post: postField.catch(replaced?.post ?? 'assistant').parse(url.searchParams.get('post')),
    keys: terms.criteria
      .map(({ key }) => key)
      .filter((key) => asked.length === 0 || asked.includes(key))
  };
};

export const actions: Actions = {
  hire: ({ locals, params, request }) => {
    const marker = requireMarker(locals.user, params.id, 'manage');
    return withForm(request, schema, async (hiring) => {
      await doChore('hireMarker', marker, locals.user, hiring);
      redirect(303, `/tasks/${marker.taskId}/candidates`);
    });
  }
};
