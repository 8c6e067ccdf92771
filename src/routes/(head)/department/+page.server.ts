import { requireDepartment } from '$lib/server/access';
import { appointmentsIn, overviewOf } from '$lib/server/department/overview';
import { allowAutomarking } from '$lib/server/department/policy';
import { withForm } from '$lib/server/form';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals }) => {
  const department = requireDepartment(locals.user);
  return { tasks: overviewOf(department), appointments: appointmentsIn(department) };
};

export const actions: Actions = {
  automarking: ({ locals: { user }, request }) => {
    const department = requireDepartment(user);
    return withForm(request, z.object({ isAllowed: z.stringbool() }), ({ isAllowed }) =>
      allowAutomarking(department, user, isAllowed)
    );
  }
};
