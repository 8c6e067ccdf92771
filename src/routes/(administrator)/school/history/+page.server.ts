import { schoolHistory } from '$lib/server/accounts/history';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ url }) => schoolHistory(url);
