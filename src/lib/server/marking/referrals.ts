import { findSchool, teachersOf } from '../accounts/school';
import { audit } from '../audit/record';
import { insertAll, insertAllForIds } from '../db/bulk';
import { referrals } from '../db/schema/marking';
import { notify } from '../notifications/notify';
import type { StoredAssignment } from '../tasks/task';

export type NewReferral = typeof referrals.$inferInsert;

/** A concern belongs to no marker, so that firing one cannot make it disappear. */
function raiseConcerns(
  { classId, task, ...assignment }: StoredAssignment,
  found: NewReferral[]
): void {
  const contact = findSchool()?.safeguardingContactId;
  const alerted = [...teachersOf(classId).map(({ id }) => id), ...(contact ? [contact] : [])];
  const rows = found.map((concern) => ({ ...concern, appointmentId: null }));
  insertAllForIds(referrals, rows).forEach((id, at) => {
    const text = `A response in ${assignment.class.name} may disclose harm. Please read it now.`;
    notify(alerted, text, `/concerns/${id}`);
    const { responseId } = rows[at];
    audit({ by: null, task, responseId, action: 'concern.raised', summary: 'raised a concern' });
  });
}

/** Stores referrals, and alerts people to concerns. The caller settles the responses. */
export function refer(assignment: StoredAssignment, found: NewReferral[]): void {
  const concerns = found.filter(({ code }) => code === 'concern');
  if (concerns.length > 0) raiseConcerns(assignment, concerns);
  insertAll(
    referrals,
    found.filter(({ code }) => code !== 'concern')
  );
}
