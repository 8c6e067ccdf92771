/** A marker's record in the posts that it has held. */
import { describeRunningCheck } from '#lib/scoring/agreement/running-check.ts';
import { eq } from 'drizzle-orm';
import { db } from '../db';
import { appointments, type Appointment, type MarkerRow } from '../db/schema/markers';
import type { ReferralCode } from '../db/schema/marking';
import { postRecordOf } from '../department/post-record';
import { taskOnScaleOf } from './markers';
import { postsOfMarker, type PostSummary } from './posts';
import { checksOn } from './running-check';

export interface SpotCheckRecord {
  key: string;
  name: string;
  sentence: string;
  /** Oldest first. */
  missed: boolean[];
  alarm: number;
  isStopped: boolean;
}

export interface ServedPost extends PostSummary {
  counts: Record<'automarked' | 'overridden' | 'appealed' | 'upheld', number>;
  referred: { code: ReferralCode; count: number }[];
  checks: SpotCheckRecord[];
}

export function appointmentsOf(markerId: number): Appointment[] {
  return db.select().from(appointments).where(eq(appointments.markerId, markerId)).all();
}

/** Newest first. */
export function readRecord(marker: MarkerRow): ServedPost[] {
  const task = taskOnScaleOf(marker);
  const held = appointmentsOf(marker.id);
  return postsOfMarker(marker.id).map((summary) => {
    const appointment = held.find(({ id }) => id === summary.id)!;
    const { automarked, overridden, appealed, upheld, referred } = postRecordOf(appointment);
    const checks = appointment.post === 'automarker' ? checksOn(task, appointment) : [];
    return {
      ...summary,
      counts: {
        automarked: automarked.length,
        overridden: overridden.length,
        appealed: appealed.length,
        upheld: upheld.length
      },
      referred: referred.map(({ code, ids }) => ({ code, count: ids.length })),
      checks: checks.map((check) => ({
        key: check.criterion.key,
        name: check.criterion.name,
        sentence: describeRunningCheck(check),
        missed: check.pairs.filter(({ isCounted }) => isCounted).map(({ isMissed }) => isMissed),
        alarm: check.alarm,
        isStopped: check.stoppedAfter !== null
      }))
    };
  });
}
