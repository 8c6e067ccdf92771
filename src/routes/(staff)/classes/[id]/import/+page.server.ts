import { requireClass } from '#lib/server/access.ts';
import { confirmationSchema, filesSchema } from '#lib/server/exchange/forms.ts';
import {
  importRoster,
  previewRoster,
  receiveRoster
} from '#lib/server/exchange/importing/receiving.ts';
import { withForm } from '#lib/server/form.ts';
import { redirect } from '@sveltejs/kit';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ locals, params, url }) => {
  const group = requireClass(locals.user, params.id);
  return { id: group.id, name: group.name, preview: await previewRoster(group, locals.user, url) };
};

export const actions: Actions = {
  read: ({ locals, params, request }) => {
    const group = requireClass(locals.user, params.id);
    return withForm(request, filesSchema, async ({ files }) =>
      redirect(303, `?upload=${await receiveRoster(group, locals.user, files)}`)
    );
  },
  confirm: ({ locals, params, request }) => {
    const group = requireClass(locals.user, params.id);
    return withForm(request, confirmationSchema, async ({ choices }) => {
      await importRoster(group, locals.user, choices);
      redirect(303, `/classes/${group.id}`);
    });
  }
};
