import type { Figure } from '#lib/scoring/agreement/figure.ts';
import { judgeHiringBar } from '#lib/scoring/agreement/hiring-bar.ts';
import type { Scorecard } from '#lib/scoring/agreement/scorecard.ts';
import { nameOf } from '../accounts/names';
import type { Appointment } from '../db/schema/markers';
import type { ReferralCode } from '../db/schema/marking';
import { findMarker } from '../markers/markers';
import { checksOn } from '../markers/running-check';
import type { StoredTask } from '../tasks/task';
import type { Hired } from './appointments';
import { classNamesIn, postRecordOf, type PostRecord } from './post-record';

export interface Workload {
  name: string;
  seen: number;
  kept: number;
  overridden: number;
  appealed: number;
  upheld: number;
}

export interface MarkerInPost extends Hired {
  name: string;
  /** The task's. */
  title: string;
  hiredBy: string | null;
  criteria: { name: string; kappa: Figure; kappaAtHiring: Figure }[];
  /** What the hiring bar now finds wrong with its fairness. Undefined where no group could be measured. */
  unfairness?: string[];
  workload: Workload;
  byClass: Workload[];
  referred: { code: ReferralCode; count: number }[];
  /** The budget is for each criterion's score, whereas one miss marks a whole spot check below. */
  checkedScores: { n: number; misses: number };
  /** Oldest first. */
  spotChecks: { responseId: number; at: Date; isMissed: boolean }[];
}

function unfairnessOf({ criteria }: Scorecard, keys: string[]): string[] | undefined {
  const measured = keys.filter((key) =>
    criteria[key].fairness.some(({ groups }) => groups.length > 0)
  );
  if (measured.length === 0) return undefined;
  return measured
    .flatMap((key) => judgeHiringBar(criteria[key]).checks)
    .filter(({ key, isPassed }) => key === 'fairness' && !isPassed)
    .map(({ message }) => message);
}

function workloadOf(name: string, record: PostRecord, size: (ids: number[]) => number): Workload {
  const { seen, kept, overridden, appealed, upheld } = record;
  return {
    name,
    seen: size(seen),
    kept: size(kept),
    overridden: size(overridden),
    appealed: size(appealed),
    upheld: size(upheld)
  };
}

function workloadByClass(taskId: number, record: PostRecord): Workload[] {
  const classOf = classNamesIn(taskId);
  const grouped = new Map<number[], Map<string, number[]>>();
  const byClass = (ids: number[]): Map<string, number[]> =>
    grouped.getOrInsertComputed(ids, () => Map.groupBy(ids, (id) => classOf.get(id)!));
  return [...byClass(record.seen).keys()]
    .sort()
    .map((name) => workloadOf(name, record, (ids) => byClass(ids).get(name)?.length ?? 0));
}

export function describeInPost(task: StoredTask, appointment: Appointment): MarkerInPost {
  const { id, markerId, post, hiredAt, reason, isOverride, heldCriteria } = appointment;
  const { name, scorecard } = findMarker(markerId)!;
  const record = postRecordOf(appointment);
  const pairs = checksOn(task, appointment).flatMap((check) => check.pairs);
  return {
    ...{ id, markerId, post, hiredAt, reason, isOverride, name },
    title: task.title,
    hiredBy: nameOf(appointment.hiredBy),
    criteria: task.criteria
      .filter(({ key }) => heldCriteria.includes(key))
      .map(({ key, name }) => ({
        name,
        kappa: scorecard.criteria[key].kappa,
        kappaAtHiring: appointment.scorecard.criteria[key].kappa
      })),
    unfairness: unfairnessOf(scorecard, heldCriteria),
    workload: workloadOf('All classes', record, (ids) => ids.length),
    byClass: workloadByClass(task.id, record),
    referred: record.referred.map(({ code, ids }) => ({ code, count: ids.length })),
    checkedScores: { n: pairs.length, misses: pairs.filter(({ isMissed }) => isMissed).length },
    spotChecks: [...Map.groupBy(pairs, ({ responseId }) => responseId)]
      .map(([responseId, own]) => ({
        responseId,
        at: own[0].at,
        isMissed: own.some(({ isMissed }) => isMissed)
      }))
      .sort((first, second) => +first.at - +second.at)
  };
}
