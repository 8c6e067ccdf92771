import { requireTask } from '#lib/server/access.ts';
import { untilWritable } from '#lib/server/db/turns.ts';
import { filesSchema } from '#lib/server/exchange/forms.ts';
import { readInBackground } from '#lib/server/exchange/reader.ts';
import { withForm } from '#lib/server/form.ts';
import { addOutsideMarker } from '#lib/server/markers/outside.ts';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const { id, title, criteria } = requireTask(locals.user, params.id, 'manage');
  return { task: { id, title }, keys: criteria.map(({ key }) => key) };
};

export const actions: Actions = {
  read: ({ locals, params, request }) => {
    const { criteria } = requireTask(locals.user, params.id, 'manage');
    return withForm(request, filesSchema, async ({ files }) => {
      const { tables } = await readInBackground(
        files,
        criteria.map(({ key }) => key)
      );
      await untilWritable();
      // The rubric may have changed while the file was being read.
      const task = requireTask(locals.user, params.id, 'manage');
      return { added: addOutsideMarker(task, locals.user, tables) };
    });
  }
};
