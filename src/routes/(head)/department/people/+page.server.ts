import { requireDepartment } from '$lib/server/access';
import { ratersIn } from '$lib/server/department/people';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals }) => ({
  raters: ratersIn(requireDepartment(locals.user))
});
