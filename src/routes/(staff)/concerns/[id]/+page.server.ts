import { requireConcern } from '$lib/server/access';
import { nameOf } from '$lib/server/accounts/names';
import { acknowledgeConcern } from '$lib/server/marking/concerns';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const { response, message, spans, acknowledgedAt, acknowledgedBy } = requireConcern(
    locals.user,
    params.id
  );
  const { text, submittedAt, assignment } = response;
  return {
    student: nameOf(response.studentId) ?? (response.label || 'An unnamed student'),
    about: `${assignment.class.name} · ${assignment.task.title}`,
    acknowledgedBy: nameOf(acknowledgedBy),
    acknowledgedAt,
    submittedAt,
    message,
    spans,
    text
  };
};

export const actions: Actions = {
  acknowledge: ({ locals: { user }, params }) =>
    acknowledgeConcern(requireConcern(user, params.id), user)
};
