import { onPage, pageOf } from '#lib/paging.ts';
import { requireClass, runsClass } from '#lib/server/access.ts';
import { addTeacher, removeMember, renameClass } from '#lib/server/accounts/classes.ts';
import { allStaff, workSetTo } from '#lib/server/accounts/directory.ts';
import { idField, nameField } from '#lib/server/accounts/fields.ts';
import { closeJoining, joinCodeOf, openJoining } from '#lib/server/accounts/join-codes.ts';
import { addStudents, registerOf } from '#lib/server/accounts/register.ts';
import { teachersOf } from '#lib/server/accounts/school.ts';
import { firstSlips, resetPassword } from '#lib/server/accounts/slips.ts';
import { withForm } from '#lib/server/form.ts';
import { counted } from '#lib/wording.ts';
import { redirect } from '@sveltejs/kit';
import { z } from 'zod';
import type { Actions, PageServerLoad } from './$types';

const person = z.object({ userId: idField });

export const load: PageServerLoad = ({ locals: { user }, params, url }) => {
  const group = requireClass(user, params.id);
  const register = registerOf(group, user);
  const paging = pageOf(url, register.length);
  const teachers = teachersOf(group.id);
  return {
    id: group.id,
    name: group.name,
    students: onPage(register, paging),
    paging,
    awaitingSlips: register.filter(({ canSignIn, mayReset }) => mayReset && !canSignIn).length,
    teachers,
    colleagues: allStaff().filter(({ id }) => !teachers.some((teacher) => teacher.id === id)),
    assignments: workSetTo(group.id),
    joinCode: joinCodeOf(group)
  };
};

export const actions: Actions = {
  rename: ({ locals: { user }, params, request }) => {
    const group = requireClass(user, params.id);
    return withForm(request, z.object({ name: nameField }), ({ name }) =>
      renameClass(user, group, name)
    );
  },
  addStudents: ({ locals: { user }, params, request }) => {
    const group = requireClass(user, params.id);
    return withForm(request, z.object({ list: z.string() }), ({ list }) => {
      const { added, passed } = addStudents(user, group, list);
      const repeats = ` Passed over ${counted(passed, 'name')} already in the class. To add a namesake, include a middle name.`;
      return { outcome: `Added ${counted(added, 'student')}.${passed ? repeats : ''}` };
    });
  },
  addTeacher: ({ locals: { user }, params, request }) => {
    const group = requireClass(user, params.id);
    return withForm(request, person, ({ userId }) => addTeacher(user, group, userId));
  },
  remove: ({ locals: { user }, params, request }) => {
    const group = requireClass(user, params.id);
    return withForm(request, person, ({ userId }) => {
      removeMember(user, group, userId);
      if (!runsClass(user, group)) redirect(303, '/classes');
    });
  },
  makeSlips: ({ locals: { user }, params, request }) => {
    const group = requireClass(user, params.id);
    return withForm(request, z.object({}), async () => ({ slips: await firstSlips(user, group) }));
  },
  resetPassword: ({ locals: { user }, params, request }) => {
    const group = requireClass(user, params.id);
    return withForm(request, person, async ({ userId }) => ({
      slips: await resetPassword(user, group, userId)
    }));
  },
  openJoining: ({ locals: { user }, params }) => openJoining(user, requireClass(user, params.id)),
  closeJoining: ({ locals: { user }, params }) => closeJoining(user, requireClass(user, params.id))
};
