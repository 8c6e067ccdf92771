/** What releasing an assignment's marks would do, and what stands in its way. */
import { unreadConcerns } from '../concerns/reading';
import type { User } from '../db/schema/accounts';
import { checksAmong, type ClassChecks } from '../markers/running-check';
import {
  blockersOf,
  progressOf,
  readyMarks,
  type Blocker,
  type Progress
} from '../marking/release';
import { distributionOf, finishedMarks, type Distribution } from './distribution';
import type { StoredAssignment } from './task';

export interface ReleaseOutlook {
  progress: Progress;
  blockers: Blocker[];
  /** The oldest concern that no one has acknowledged. */
  concernId?: number;
  distribution?: Distribution;
  /** How many of the ready marks hold a marker's score. */
  automarked: number;
  /** How many of them replace a mark that the student has seen. */
  changed: number;
  checks: ClassChecks[];
  /** A response to show as its student would see it. */
  exampleId?: number;
}

export function releaseOutlook({ id, task }: StoredAssignment, viewer: User): ReleaseOutlook {
  const progress = progressOf(id);
  const marks = finishedMarks(id, viewer);
  const ready = readyMarks(id);
  const automarked = ready.filter(({ hasMarkerScore }) => hasMarkerScore);
  return {
    progress,
    blockers: blockersOf(progress),
    concernId: unreadConcerns(id).at(0),
    distribution: distributionOf(task.rubric, marks),
    automarked: automarked.length,
    changed: ready.filter(({ release }) => release === 'changed').length,
    checks: checksAmong(
      task,
      ready.map(({ responseId }) => responseId)
    ),
    exampleId: (automarked.at(0) ?? ready.at(0) ?? marks.at(0))?.responseId
  };
}
