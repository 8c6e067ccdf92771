/** Whom to hire for a task, and on what evidence. */
import { describeAgreement } from '#lib/scoring/agreement/agreement.ts';
import type { Figure } from '#lib/scoring/agreement/figure.ts';
import { judgeHiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
import type { MarkerRow } from '../db/schema/markers';
import { currentJob, type JobStatus } from '../tasks/job-status';
import type { StoredTask } from '../tasks/task';
import { isEvidence, isMarked, responsesOf } from './evidence';
import { currentMarkers, inListOrder, isHirable, markersOf, whyOutdated } from './markers';
import { postsInTask, type PostSummary } from './posts';
import { recommendationsFor, type Recommendations } from './recommendations';
import { learningCurve, type CurvePoint } from './rounds';

export interface Candidate extends Pick<MarkerRow, 'id' | 'name' | 'kind' | 'origin'> {
  isHirable: boolean;
  /** By criterion key. */
  criteria: Record<string, { kappa: Figure; sentence: string; isCleared: boolean }>;
}

export interface Candidates {
  marks: { responses: number; marked: number; evidence: number; sinceTraining: number };
  job?: JobStatus;
  /** Those that can be hired come first. */
  candidates: Candidate[];
  recommendations: Recommendations;
  posts: PostSummary[];
  curve: CurvePoint[];
  earlier: Pick<MarkerRow, 'id' | 'name' | 'createdAt' | 'marksLearned'>[];
  /** Why the last round's markers can no longer mark, if they cannot. */
  outdated?: string;
}

function describeCandidate(task: StoredTask, marker: MarkerRow): Candidate {
  const { id, name, kind, origin, scorecard } = marker;
  const criteria = task.criteria.map(({ key }) => {
    const card = scorecard.criteria[key];
    const isCleared = isHirable(marker) && judgeHiringBar(card).isCleared;
    return [key, { kappa: card.kappa, sentence: describeAgreement(card), isCleared }];
  });
  const about = { id, name, kind, origin, isHirable: isHirable(marker) };
  return { ...about, criteria: Object.fromEntries(criteria) };
}

export function readCandidates(task: StoredTask): Candidates {
  const found = responsesOf(task);
  const judging = found.filter(isEvidence);
  const marked = found.filter(isMarked).length;
  const all = markersOf(task.id);
  const current = inListOrder(currentMarkers(task));
  const lastTrained = all.find(({ origin }) => origin === 'trained');
  const newest = all.find(isHirable);
  return {
    marks: {
      responses: found.length,
      marked,
      evidence: judging.length,
      sinceTraining: Math.max(marked - (lastTrained?.marksLearned ?? 0), 0)
    },
    job: currentJob(task.id, 'train'),
    candidates: current.map((marker) => describeCandidate(task, marker)),
    recommendations: recommendationsFor(task, current, judging),
    posts: postsInTask(task.id),
    curve: learningCurve(task),
    earlier: all
      .filter((marker) => isHirable(marker) && !current.some(({ id }) => id === marker.id))
      .map(({ id, name, createdAt, marksLearned }) => ({ id, name, createdAt, marksLearned })),
    outdated: newest && whyOutdated(newest, task)
  };
}
