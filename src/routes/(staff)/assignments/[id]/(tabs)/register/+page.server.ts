import { onPage, pageOf } from '#lib/paging.ts';
import { requireAssignment } from '#lib/server/access.ts';
import { withForm } from '#lib/server/form.ts';
import {
  arrange,
  forgetPaper,
  isAwaited,
  recordPaper,
  registerOf
} from '#lib/server/tasks/register.ts';
import { schoolTime } from '#lib/server/tasks/settings.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const termsForm = z.object({
  student: z.coerce.number(),
  extendedTo: schoolTime,
  attendance: z.enum(['', 'absent', 'excused']).transform((value) => value || null)
});
const paperForm = z.object({ students: z.array(z.coerce.number(), 'Tick at least one student.') });

export const load: PageServerLoad = ({ locals, params, url }) => {
  const register = registerOf(requireAssignment(locals.user, params.id));
  const paging = pageOf(url, register.length, 100);
  const awaitedFirst = register.toSorted((one, other) => +isAwaited(other) - +isAwaited(one));
  return {
    paging,
    students: onPage(awaitedFirst, paging),
    awaited: register.filter(isAwaited).map(({ id, name }) => ({ id, name }))
  };
};

export const actions: Actions = {
  arrange: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(request, termsForm, ({ student, ...terms }) =>
      arrange(assignment, locals.user, student, terms)
    );
  },
  forgetPaper: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(request, termsForm.pick({ student: true }), ({ student }) =>
      forgetPaper(assignment, locals.user, student)
    );
  },
  paper: ({ locals, params, request }) => {
    const assignment = requireAssignment(locals.user, params.id);
    return withForm(
      request,
      paperForm,
      ({ students }) => void recordPaper(assignment, locals.user, students)
    );
  }
};
