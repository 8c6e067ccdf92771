import { startSignOn } from '$lib/server/accounts/single-sign-on';
import { redirect } from '@sveltejs/kit';
import { showRefusal } from '../refusal';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async (event) => {
  redirect(303, await startSignOn(event, event.url.searchParams.get('next')).catch(showRefusal));
};
