import { deny, requireAssignment, requireResponse } from '#lib/server/access.ts';
import { previewResult } from '#lib/server/work/class-results.ts';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ locals: { user }, params }) => {
  const { id, task } = requireAssignment(user, params.id);
  const response = requireResponse(user, params.response);
  if (response.assignmentId !== id) deny();
  return {
    id,
    title: task.title,
    responseId: response.id,
    preview: await previewResult(response, user)
  };
};
