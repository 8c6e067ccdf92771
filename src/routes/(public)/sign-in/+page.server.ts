import { InputError } from '$lib/input-error';
import { startSession } from '$lib/server/accounts/sessions';
import { demoAccounts } from '$lib/server/demo/accounts';
import { withForm } from '$lib/server/form';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = () => ({ demoAccounts: demoAccounts() });

export const actions: Actions = {
  demo: (event) =>
    withForm(event.request, z.object({ username: z.string() }), async ({ username }) => {
      const account = demoAccounts().find((offered) => offered.username === username);
      if (!account) throw new InputError('Sample accounts exist only in the demo.');
      await startSession(event, account.id);
      redirect(303, '/');
    })
};
