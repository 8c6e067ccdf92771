import { requireMarker } from '#lib/server/access.ts';
import { criterionOf, readThinking } from '#lib/server/markers/study.ts';
import { studyActions } from '../actions';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params, url }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  const { key } = criterionOf(marker, url.searchParams.get('criterion'));
  return { taskId: marker.taskId, ...readThinking(locals.user, marker, key) };
};

export const actions: Actions = studyActions;
