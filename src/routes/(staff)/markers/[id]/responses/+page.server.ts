import { requireMarker } from '$lib/server/access';
import { findBehind } from '$lib/server/markers/behind';
import { listResponses } from '$lib/server/markers/response-list';

export const load = ({ locals, params, url }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  const { title, rows } = findBehind(marker, url.searchParams);
  return { title, count: rows.length, list: listResponses(locals.user, rows, url) };
};
