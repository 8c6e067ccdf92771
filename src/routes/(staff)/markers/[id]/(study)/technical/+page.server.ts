import { backgroundLabels, type BackgroundName } from '#lib/scoring/explain/study-types.ts';
import { requireMarker } from '#lib/server/access.ts';
import { withForm } from '#lib/server/form.ts';
import { criterionOf, readTechnical } from '#lib/server/markers/study.ts';
import { startExamination } from '#lib/server/markers/study-job.ts';
import { z } from 'zod';
import { studyActions } from '../actions';
import type { Actions, PageServerLoad } from './$types';

const examinationSchema = z.object({
  criterion: z.string(),
  background: z.enum(Object.keys(backgroundLabels) as BackgroundName[])
});

export const load: PageServerLoad = ({ locals, params, url }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  return readTechnical(
    locals.user,
    marker,
    criterionOf(marker, url.searchParams.get('criterion')).key
  );
};

export const actions: Actions = {
  cancel: studyActions.cancel,
  examine: ({ locals, params, request }) => {
    const marker = requireMarker(locals.user, params.id, 'manage');
    return withForm(request, examinationSchema, ({ criterion, background }) =>
      startExamination(marker, criterionOf(marker, criterion).key, background)
    );
  }
};
