import { onPage, pageOf } from '#lib/paging.ts';
import { requireDepartment } from '#lib/server/access.ts';
import { ratersIn } from '#lib/server/department/people.ts';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, url }) => {
  const raters = ratersIn(requireDepartment(locals.user));
  const paging = pageOf(url, raters.length);
  return { raters: onPage(raters, paging), paging };
};
