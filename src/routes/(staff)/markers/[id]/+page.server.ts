import { requireMarker } from '$lib/server/access';
import { scorecardOf } from '$lib/server/markers/file';
import { taskOnScaleOf } from '$lib/server/markers/markers';

export const load = ({ locals, params }) => {
  const marker = requireMarker(locals.user, params.id, 'view');
  const { kind, criteria } = taskOnScaleOf(marker);
  return {
    taskKind: kind,
    criteria: criteria.map(({ key, name, min, max, step }) => ({ key, name, min, max, step })),
    scorecard: scorecardOf(marker),
    readAt: new Date()
  };
};
