/** Plays the sample school's term so far through the same functions that the pages call. */
import { judgeHiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
import { and, eq, isNotNull } from 'drizzle-orm';
import { requireMarker, requireResponse } from '../access';
import { fileAppeal } from '../appeals/filing';
import { db, transaction } from '../db';
import { inBatches } from '../db/bulk';
import { users, type User } from '../db/schema/accounts';
import { standings } from '../db/schema/marking';
import { jobsFinished, startJobs } from '../jobs/runner';
import { endAppointment, hireMarker } from '../markers/appointments';
import { markersOf } from '../markers/markers';
import { startStudy } from '../markers/study-job';
import { startTraining } from '../markers/training';
import { addMarks, markableFacts, markResponse, type NewMark } from '../marking/marks';
import { planMarking } from '../marking/plan';
import { releaseMarks } from '../marking/release';
import { addResponses } from '../marking/responses';
import { createTask, setTask, type StoredAssignment, type StoredTask } from '../tasks/task';
import { makeClass, makeStaff, type SampleClass } from './people';
import { readSample, type SampleResponse } from './samples';

const classSize = 30;
const day = 24 * 60 * 60_000;
const appellant = 'Skye Patterson';

/** The end of the school day, so many days from now. */
const dueIn = (days: number): Date =>
  new Date(new Date(Date.now() + days * day).setHours(16, 0, 0, 0));

interface HandIn {
  assignment: StoredAssignment;
  teacher: User;
  /** By response id. */
  work: Map<number, SampleResponse>;
}

function handIn(
  task: StoredTask,
  to: SampleClass,
  work: SampleResponse[],
  daysAgo: number
): HandIn {
  const dueAt = dueIn(-daysAgo);
  const assignment = setTask(task, to, to.teacher, { dueAt });
  const ids = addResponses(
    assignment,
    work.map(({ student, text }) => ({
      studentId: to.students.get(student),
      submittedAt: new Date(dueAt.getTime() - day),
      origin: 'student',
      text
    }))
  );
  return { assignment, teacher: to.teacher, work: new Map(ids.map((id, at) => [id, work[at]])) };
}

function markBlind({ assignment, teacher, work }: HandIn, second?: User): void {
  const marksIn = (round: 'first' | 'second'): NewMark[] =>
    [...work].flatMap(([responseId, sample]) => {
      const scores = round === 'first' ? sample.scores : sample.secondScores;
      if (Object.keys(scores).length === 0) return [];
      return [{ responseId, scores, round, pick: 'sample', isBlind: true }];
    });
  addMarks(assignment, teacher, marksIn('first'));
  if (second) addMarks(assignment, second, marksIn('second'));
}

function clearQueue({ assignment, teacher, work }: HandIn): void {
  const isWaiting = and(eq(standings.assignmentId, assignment.id), isNotNull(standings.need));
  for (const { responseId } of db.select().from(standings).where(isWaiting).all()) {
    const response = requireResponse(teacher, responseId);
    const { toMark, latestMarkId, suggestions } = planMarking(markableFacts(response), teacher.id);
    const scores = Object.fromEntries(
      toMark.map((key) => [key, work.get(responseId)!.scores[key]])
    );
    markResponse(response, teacher, {
      scores,
      latestMarkId,
      sawSuggestion: toMark.some((key) => key in suggestions)
    });
  }
}

async function trainAdditive(
  task: StoredTask,
  by: User,
  stages: Parameters<typeof startTraining>[2]
): Promise<ReturnType<typeof requireMarker>> {
  startTraining(task, by, stages);
  await jobsFinished(['screen', 'train']);
  return requireMarker(
    by,
    markersOf(task.id).find(({ kind }) => kind === 'additive')!.id,
    'manage'
  );
}

export async function tellStory(): Promise<void> {
  const essays = readSample('changed-my-mind');
  const answers = readSample('plant-in-the-cupboard');
  const sets = inBatches(essays.responses, classSize);
  const { teacher, colleague, head } = makeStaff();
  const classes = sets.map((set, at) =>
    makeClass(
      `8${'ABCDEF'[at]}`,
      at === 2 ? [colleague] : [teacher],
      set.map(({ student }) => student)
    )
  );
  const student = db
    .update(users)
    .set({ username: 'student' })
    .where(eq(users.name, appellant))
    .returning()
    .get();
  const task = createTask(teacher, essays.task);
  const criteria = task.criteria.map(({ key }) => key);
  startJobs();

  const marked = [handIn(task, classes[0], sets[0], 30)];
  markBlind(marked[0], colleague);
  const early = await trainAdditive(task, teacher, [['additive']]);
  const first = hireMarker(early, teacher, {
    post: 'assistant',
    criteria,
    reason: 'Worth a try on the next class.'
  });
  endAppointment(first, {
    by: teacher,
    ending: 'fired',
    reason: 'It has learned from only one class. I want more evidence first.'
  });

  marked.push(handIn(task, classes[1], sets[1], 24), handIn(task, classes[2], sets[2], 17));
  markBlind(marked[1], colleague);
  markBlind(marked[2], teacher);
  const marker = await trainAdditive(task, teacher, [['additive', 'length', 'commonest']]);
  for (const { assignment, teacher } of marked) releaseMarks(assignment, teacher);

  const cleared = criteria.filter(
    (key) => judgeHiringBar(marker.scorecard.criteria[key]).isCleared
  );
  const below = criteria.filter((key) => !cleared.includes(key));
  if (cleared.length > 0) {
    hireMarker(marker, teacher, {
      post: 'automarker',
      criteria: cleared,
      reason: 'It clears the bar on 90 of our marks.'
    });
  }
  if (below.length > 0) {
    hireMarker(marker, teacher, {
      post: 'assistant',
      criteria: below,
      reason: 'Not yet fit to mark these alone.'
    });
  }

  const released = handIn(task, classes[3], sets[3], 6);
  handIn(task, classes[4], sets[4], 2);
  await jobsFinished(['screen', 'mark']);
  transaction(() => clearQueue(released));
  releaseMarks(released.assignment, teacher);
  fileAppeal(released.assignment, student, {
    criteria: ['ideas'],
    reason:
      'I know my spelling is bad but I think my ideas are better than this mark. Please can you read it again.'
  });

  handIn(createTask(teacher, { ...essays.task, title: 'Second thoughts' }), classes[5], sets[5], 1);
  const question = createTask(teacher, answers.task);
  inBatches(answers.responses, classSize).forEach((set, at) => {
    const handed = handIn(question, classes[at], set, 3);
    if (at > 0) markBlind(handed);
  });
  setTask(question, classes[3], teacher, { dueAt: dueIn(5) });

  // These go on while the school is open.
  startTraining(task, head, [['additive', 'trees', 'blend', 'length', 'commonest']]);
  startStudy(marker);
  startTraining(question, teacher, [['additive', 'trees', 'length', 'commonest']]);
}
