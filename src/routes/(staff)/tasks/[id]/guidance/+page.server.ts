import { onPage, pageOf } from '#lib/paging.ts';
import { requireTask } from '#lib/server/access.ts';
import { withForm } from '#lib/server/form.ts';
import {
  awaitsRetraining,
  guide,
  guidedOf,
  retrain,
  searchGuidables,
  wishes
} from '#lib/server/markers/guidance.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const wish = z.enum(wishes);

export const load: PageServerLoad = ({ locals, params, url }) => {
  const task = requireTask(locals.user, params.id, 'manage');
  const search = url.searchParams.get('search')?.trim() ?? '';
  const matches = searchGuidables(task, search);
  const paging = pageOf(url, matches.length, 12);
  return {
    task: { id: task.id, title: task.title },
    search,
    paging,
    matches: onPage(matches, paging),
    guided: guidedOf(task),
    awaitsRetraining: awaitsRetraining(task)
  };
};

export const actions: Actions = {
  guide: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'manage');
    return withForm(request, z.object({ name: z.string(), wish }), ({ name, wish }) => {
      guide(task, locals.user, [name], wish);
      return { message: 'Saved.' };
    });
  },
  guideAll: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'manage');
    const schema = z.object({
      search: z.string().trim().min(1, 'Search for some measures first.'),
      wish
    });
    return withForm(request, schema, ({ search, wish }) => {
      guide(
        task,
        locals.user,
        searchGuidables(task, search).map(({ name }) => name),
        wish
      );
      return { message: 'Saved.' };
    });
  },
  retrain: ({ locals, params, request }) => {
    const task = requireTask(locals.user, params.id, 'manage');
    return withForm(request, z.object({}), () => {
      retrain(task, locals.user);
      redirect(303, `/tasks/${task.id}/candidates`);
    });
  }
};
