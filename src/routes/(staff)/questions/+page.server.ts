import { requireResponse } from '$lib/server/access';
import { writingSchema } from '$lib/server/appeals/filing';
import { answerQuestion } from '$lib/server/appeals/questions';
import { listQuestions } from '$lib/server/appeals/waiting';
import { withForm } from '$lib/server/form';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const schema = z.object({ id: z.coerce.number(), answer: writingSchema('Write an answer first.') });

export const load: PageServerLoad = ({ locals, url }) => listQuestions(locals.user, url);

export const actions: Actions = {
  answer: ({ locals: { user }, url, request }) => {
    const response = requireResponse(user, url.searchParams.get('response') ?? '');
    return withForm(request, schema, (form) => answerQuestion(response, user, form));
  }
};
