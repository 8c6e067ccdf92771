/** Reading a marker's stored studies, and putting one response to it. */
import { decisionLine, decisionPlot } from '#lib/scoring/explain/decision-plot.ts';
import type { CriterionStudy } from '#lib/scoring/explain/study-types.ts';
import type { Criterion } from '#lib/scoring/task.ts';
import { and, eq } from 'drizzle-orm';
import { mayUseTask, runnableClasses, type TaskMarker } from '../access';
import { blindTo } from '../appeals/blindness';
import { db } from '../db';
import { isAmong } from '../db/bulk';
import { classes, type User } from '../db/schema/accounts';
import { responses } from '../db/schema/responses';
import { studies, technicalDetails } from '../db/schema/studies';
import { assignments } from '../db/schema/tasks';
import { loadTexts } from '../jobs/texts';
import { runOnThread } from '../jobs/threads';
import { statusOf } from '../tasks/job-status';
import { currentMarkers, isHirable, loadMarkerFile } from './markers';
import { finishedResponses, latestStudyJob, whyUnstudiable } from './study-job';

/** A decision plot stays readable with this many markers on it. */
const mostMarkers = 5;

/** A response that the viewer may open, with people's score on the criterion. */
interface Openable {
  id: number;
  className: string;
  person: number;
}

export function criterionOf({ task }: TaskMarker, key: string | null): Criterion {
  return task.criteria.find((criterion) => criterion.key === key) ?? task.criteria[0];
}

/** Asked at each reading, because a response can come to need a blind mark after it was studied. */
function openable(user: User, { task }: TaskMarker, key: string): Map<string, Openable> {
  const scores = new Map(finishedResponses(task).map(({ id, scores }) => [id, scores[key]]));
  for (const id of blindTo(user)) scores.delete(id);
  const found = db
    .select({ id: responses.id, className: classes.name })
    .from(responses)
    .innerJoin(assignments, eq(assignments.id, responses.assignmentId))
    .innerJoin(classes, eq(classes.id, assignments.classId))
    .where(and(isAmong(responses.id, [...scores.keys()]), runnableClasses(user)))
    .all();
  return new Map(found.map((row) => [String(row.id), { ...row, person: scores.get(row.id)! }]));
}

function findStudy({ id }: TaskMarker, key: string) {
  const isWanted = and(eq(studies.markerId, id), eq(studies.criterion, key));
  return db.select().from(studies).where(isWanted).get();
}

function describeState(user: User, marker: TaskMarker, kind: 'study' | 'examine', key: string) {
  const job = latestStudyJob(marker, kind);
  return {
    criteria: marker.task.criteria.map(({ key, name }) => ({ key, name })),
    key,
    mayStart: mayUseTask(user, marker.task, 'manage'),
    obstacle: whyUnstudiable(marker),
    job: job && statusOf(job)
  };
}

export type StudyState = ReturnType<typeof describeState>;

export interface Thinking extends Pick<
  CriterionStudy,
  'features' | 'plots' | 'skills' | 'featureCount'
> {
  studiedAt: Date;
  /** For each dot, its response's id if the viewer may open it. */
  ids: (number | null)[];
}

export function readThinking(
  user: User,
  marker: TaskMarker,
  key: string
): { state: StudyState; thinking?: Thinking } {
  const state = describeState(user, marker, 'study', key);
  const found = findStudy(marker, key);
  if (!found) return { state };
  const { features, plots, skills, featureCount } = found.study;
  const allowed = openable(user, marker, key);
  const ids = found.study.responses.map(({ id }) => allowed.get(id)?.id ?? null);
  const plotted = features.slice(0, plots.length);
  const thinking = {
    features: plotted,
    plots,
    skills,
    featureCount,
    ids,
    studiedAt: found.createdAt
  };
  return { state, thinking };
}

function describePicks(study: CriterionStudy, allowed: Map<string, Openable>) {
  const plot = decisionPlot(study.interviews.map(({ id }) => decisionLine(study, id)!));
  const labels = study.features.filter(({ name }) => plot.names.includes(name));
  return {
    plot,
    labels: Object.fromEntries(labels.map(({ name, label }) => [name, label])),
    picks: study.interviews.map(({ id, coverage }) => ({
      coverage,
      score: study.responses.find((response) => response.id === id)!.score,
      response: allowed.get(id)
    }))
  };
}

/** Puts a response to a marker, and to the other candidates if asked. */
async function question(marker: TaskMarker, response: Openable, key: string, withOthers: boolean) {
  const others = currentMarkers(marker.task).filter(
    (other) => other.id !== marker.id && isHirable(other)
  );
  const asked = [marker, ...(withOthers ? others : [])].slice(0, mostMarkers);
  const [text] = loadTexts([response.id]);
  const files = asked.map(({ id }) => loadMarkerFile(id));
  return {
    ...response,
    ...(await runOnThread('interview', { files, text, key })),
    text: text.text,
    scale: criterionOf(marker, key),
    markers: asked.map(({ name }) => name),
    hasOthers: others.length > 0
  };
}

export interface Interviews {
  state: StudyState;
  together?: ReturnType<typeof describePicks>;
  /** The response that was asked for, or else the first interview essay that the viewer may open. */
  chosen?: Awaited<ReturnType<typeof question>>;
}

export async function readInterviews(
  user: User,
  marker: TaskMarker,
  key: string,
  { responseId, withOthers = false }: { responseId?: string | null; withOthers?: boolean } = {}
): Promise<Interviews> {
  const state = describeState(user, marker, 'study', key);
  const found = findStudy(marker, key);
  if (!found) return { state };
  const allowed = openable(user, marker, key);
  const together = describePicks(found.study, allowed);
  const first = together.picks.find(({ response }) => response)?.response;
  const response = responseId ? allowed.get(responseId) : first;
  if (!response || state.obstacle) return { state, together };
  return { state, together, chosen: await question(marker, response, key, withOthers) };
}

export function readTechnical(
  user: User,
  marker: TaskMarker,
  key: string
): { state: StudyState; examined?: typeof technicalDetails.$inferSelect } {
  const isWanted = and(
    eq(technicalDetails.markerId, marker.id),
    eq(technicalDetails.criterion, key)
  );
  const examined = db.select().from(technicalDetails).where(isWanted).get();
  return { state: describeState(user, marker, 'examine', key), examined };
}
