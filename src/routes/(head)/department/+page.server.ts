import { requireDepartment } from '#lib/server/access.ts';
import { doChore } from '#lib/server/chores/run.ts';
import { appointmentsIn } from '#lib/server/department/appointments.ts';
import { overviewOf } from '#lib/server/department/overview.ts';
import { withForm } from '#lib/server/form.ts';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, url }) => {
  const department = requireDepartment(locals.user);
  return { ...overviewOf(department, url), appointments: appointmentsIn(department) };
};

export const actions: Actions = {
  automarking: ({ locals: { user }, request }) => {
    const department = requireDepartment(user);
    return withForm(request, z.object({ isAllowed: z.stringbool() }), ({ isAllowed }) =>
      doChore('allowAutomarking', department, user, isAllowed)
    );
  }
};
