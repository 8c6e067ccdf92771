import { requireMarker } from '#lib/server/access.ts';
import { criterionOf, readInterviews } from '#lib/server/markers/study.ts';
import { studyActions } from '../actions';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params, url: { searchParams } }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  const { key } = criterionOf(marker, searchParams.get('criterion'));
  return readInterviews(locals.user, marker, key, {
    responseId: searchParams.get('response'),
    withOthers: searchParams.has('others')
  });
};

export const actions: Actions = studyActions;
