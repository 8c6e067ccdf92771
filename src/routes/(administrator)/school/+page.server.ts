import { listDepartments, listPeople } from '$lib/server/accounts/directory';
import { emailField, nameField, positionFields } from '$lib/server/accounts/fields';
import { inviteStaff } from '$lib/server/accounts/people';
import { withForm } from '$lib/server/form';
import type { Actions, PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, url }) => ({
  ...listPeople('staff', url),
  departments: listDepartments(),
  departmentId: locals.user.departmentId
});

export const actions: Actions = {
  invite: ({ locals, request, url }) =>
    withForm(request, positionFields.extend({ name: nameField, email: emailField }), (person) => ({
      invitation: { name: person.name, link: url.origin + inviteStaff(locals.user, person) }
    }))
};
