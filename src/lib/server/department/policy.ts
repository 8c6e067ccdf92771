import { eq } from 'drizzle-orm';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { departments, type Department, type User } from '../db/schema/accounts';
import { endAppointment } from '../markers/appointments';
import { inPost } from '../markers/in-post';
import { tasksOf } from './overview';

/** Forbidding automarking also fires every automarker now in post. */
export function allowAutomarking(
  department: Department,
  by: User,
  allowsAutomarking: boolean
): void {
  transaction(() => {
    db.update(departments)
      .set({ allowsAutomarking })
      .where(eq(departments.id, department.id))
      .run();
    const summary = `${allowsAutomarking ? 'allowed' : 'forbade'} automarking in ${department.name}`;
    audit({ by, departmentId: department.id, action: 'department.automarking', summary });
    if (allowsAutomarking) return;
    const automarkers = tasksOf(department)
      .flatMap(({ id }) => inPost(id))
      .filter(({ post }) => post === 'automarker');
    for (const appointment of automarkers) {
      endAppointment(appointment, {
        by,
        ending: 'fired',
        reason: 'Automarking was forbidden in the department.'
      });
    }
  });
}
