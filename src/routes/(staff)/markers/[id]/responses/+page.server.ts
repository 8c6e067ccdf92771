import { requireMarker } from '#lib/server/access.ts';
import { findBehind } from '#lib/server/markers/behind.ts';
import { listResponses } from '#lib/server/markers/response-list.ts';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params, url }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  const { title, rows } = findBehind(marker, url.searchParams);
  return { title, count: rows.length, list: listResponses(locals.user, rows, url) };
};
