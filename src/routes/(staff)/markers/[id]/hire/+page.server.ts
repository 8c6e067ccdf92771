import { judgeHiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
import { mayOverrideBar, requireMarker } from '#lib/server/access.ts';
import { appointments } from '#lib/server/db/schema/markers.ts';
import { withForm } from '#lib/server/form.ts';
import { automarkingBan, hireMarker } from '#lib/server/markers/appointments.ts';
import { budgetRowsOf } from '#lib/server/markers/budget.ts';
import { budgetField, reasonField } from '#lib/server/markers/fields.ts';
import { evidenceOn } from '#lib/server/markers/evidence.ts';
import { scorecardOf } from '#lib/server/markers/file.ts';
import { isHirable, whyOutdated } from '#lib/server/markers/markers.ts';
import { postsInTask } from '#lib/server/markers/posts.ts';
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
  const evidence = evidenceOn(task, marker.id);
  const scorecard = scorecardOf(marker, evidence);
  const posts = postsInTask(task.id);
  const asked = url.searchParams.getAll('criteria');
  const replaced = posts.find(
    ({ markerId, heldCriteria }) =>
      markerId !== marker.id && heldCriteria.some((key) => asked.includes(key))
  );
  return {
    suspension: posts.find(
      ({ markerId, ending }) => markerId === marker.id && ending === 'suspended'
    )?.endReason,
    post: postField.catch(replaced?.post ?? 'assistant').parse(url.searchParams.get('post')),
    taskKind: task.kind,
    criteria: budgetRowsOf(marker, evidence).map((criterion) => {
      const { key } = criterion;
      const holder = posts.find(({ heldCriteria }) => heldCriteria.includes(key));
      return {
        ...criterion,
        holder,
        bar: judgeHiringBar(scorecard.criteria[key]),
        isAsked: asked.length === 0 || asked.includes(key)
      };
    }),
    ban: automarkingBan(task),
    mayOverride: mayOverrideBar(locals.user, task)
  };
};

export const actions: Actions = {
  hire: ({ locals, params, request }) => {
    const marker = requireMarker(locals.user, params.id, 'manage');
    return withForm(request, schema, (hiring) => {
      hireMarker(marker, locals.user, hiring);
      redirect(303, `/tasks/${marker.taskId}/candidates`);
    });
  }
};
