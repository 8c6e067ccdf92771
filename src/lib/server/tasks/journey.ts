/** Where an assignment stands, from collecting to appeals. `next-step.ts` says what to do about it. */
import { and, count, eq } from 'drizzle-orm';
import { unreadConcerns } from '../concerns/reading';
import { db } from '../db';
import { appeals } from '../db/schema/appeals';
import { responses } from '../db/schema/responses';
import { countMarked } from '../markers/evidence';
import { currentMarkers, isHirable } from '../markers/markers';
import { isTraining } from '../markers/training';
import { progressOf, type Progress } from '../marking/release';
import { postHolders, type PostHolder } from './listing';
import { isAwaited, registerOf } from './register';
import { isOnOldScale, type StoredAssignment } from './task';

export interface Journey {
  id: number;
  taskId: number;
  classId: number;
  progress: Progress;
  students: number;
  /** Students who have not handed in, and are neither absent nor excused. */
  awaited: number;
  /** Students recorded as absent or excused whose typed work is therefore not being marked. */
  setAside: number;
  /** People's marks on the task, in any class. */
  taskMarks: number;
  /** Whether any of its work is of a sort that a marker could mark. */
  suitsMarker: boolean;
  isTraining: boolean;
  hasCandidates: boolean;
  holders: PostHolder[];
  openAppeals: number;
  concernId?: number;
}

export function journeyOf(assignment: StoredAssignment): Journey {
  const { id, task, classId } = assignment;
  const register = registerOf(assignment);
  const progress = progressOf(id);
  const onPaper = register.filter(({ work }) => work === 'paper').length;
  const isOld = isOnOldScale(assignment);
  const { openAppeals } = db
    .select({ openAppeals: count() })
    .from(appeals)
    .innerJoin(responses, eq(responses.id, appeals.responseId))
    .where(and(eq(responses.assignmentId, id), eq(appeals.status, 'open')))
    .get()!;
  return {
    id,
    taskId: task.id,
    classId,
    progress,
    students: register.length,
    awaited: register.filter(isAwaited).length,
    setAside: register.filter(({ work, attendance }) => work === 'text' && attendance).length,
    taskMarks: countMarked(task),
    suitsMarker:
      !isOld && assignment.doubleShare < 1 && (onPaper === 0 || onPaper < progress.responses),
    isTraining: isTraining(task.id),
    hasCandidates: currentMarkers(task).some(isHirable),
    holders: isOld ? [] : postHolders(task),
    openAppeals,
    concernId: unreadConcerns(id).at(0)
  };
}
