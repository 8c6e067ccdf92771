import { caresFor, requireStudent } from '#lib/server/access.ts';
import { checkboxField } from '#lib/server/accounts/fields.ts';
import { withForm } from '#lib/server/form.ts';
import { arrangeAccess, studentRecordOf } from '#lib/server/tasks/student-record.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const accessForm = z.object({
  isAlwaysMarkedByPerson: checkboxField,
  exempt: z.array(z.string()).default([])
});

export const load: PageServerLoad = ({ locals, params }) => {
  const student = requireStudent(locals.user, params.id, 'view');
  const { name, isAlwaysMarkedByPerson } = student;
  const { entries, criteria } = studentRecordOf(student, locals.user);
  const arrangements = { isAlwaysMarkedByPerson, criteria };
  return {
    name,
    entries,
    arrangements: caresFor(locals.user, student.id) ? arrangements : undefined
  };
};

export const actions: Actions = {
  default: ({ locals, params, request }) => {
    const student = requireStudent(locals.user, params.id, 'change');
    return withForm(request, accessForm, (fields) => {
      arrangeAccess(student, locals.user, fields);
      return { message: 'Arrangements saved.' };
    });
  }
};
