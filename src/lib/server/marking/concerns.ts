import { and, eq, isNull } from 'drizzle-orm';
import { isSafeguardingContact, ownClasses, type StoredResponse } from '../access';
import { audit } from '../audit/record';
import { db, transaction } from '../db';
import { classes, users, type User } from '../db/schema/accounts';
import { referrals, type Referral } from '../db/schema/marking';
import { responses } from '../db/schema/responses';
import { assignments } from '../db/schema/tasks';

type Concern = Referral & { response: StoredResponse };

export interface OpenConcern {
  id: number;
  studentName: string | null;
  label: string;
  className: string;
  createdAt: Date;
}

/** The concerns that this person was alerted to and no one has acknowledged. Names are never hidden. */
export function openConcerns(user: User): OpenConcern[] {
  return db
    .select({
      id: referrals.id,
      studentName: users.name,
      label: responses.label,
      className: classes.name,
      createdAt: referrals.createdAt
    })
    .from(referrals)
    .innerJoin(responses, eq(responses.id, referrals.responseId))
    .innerJoin(assignments, eq(assignments.id, responses.assignmentId))
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .leftJoin(users, eq(users.id, responses.studentId))
    .where(
      and(
        eq(referrals.code, 'concern'),
        isNull(referrals.acknowledgedAt),
        isSafeguardingContact(user) ? undefined : ownClasses(user)
      )
    )
    .orderBy(referrals.id)
    .all();
}

export function acknowledgeConcern({ id, response }: Concern, by: User): void {
  transaction(() => {
    const { changes } = db
      .update(referrals)
      .set({ acknowledgedBy: by.id, acknowledgedAt: new Date() })
      .where(and(eq(referrals.id, id), isNull(referrals.acknowledgedAt)))
      .run();
    if (changes === 0) return;
    const { task } = response.assignment;
    const summary = 'acknowledged a concern';
    audit({ by, task, responseId: response.id, action: 'concern.acknowledged', summary });
  });
}
