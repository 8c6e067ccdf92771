import type { Trustworthiness } from '../explain/types';
import type { GamingResult, Trick } from '../screening/types';
import type { Criterion, Task, TaskKind } from '../task';
import { countConfusion, measureAgreement, type Agreement, type Confusion } from './agreement';
import { defaultBudget, keepThreshold, type KeepThreshold } from './budget';
import { measureFairness, type Fairness } from './fairness';
import { shareOf, type Share } from './interval';
import { measureLengthDependence, type LengthDependence } from './length';
import { isMiss } from './miss';
import { pairsIn } from './moments';
import { measurePeople, type PeopleAgreement } from './people';
import { measureTotal, type TotalScorecard } from './total';
import type { ErrorBudget, Evidence, EvidenceRow } from './types';

export interface CriterionScorecard extends Agreement {
  confusion: Confusion;
  misses: Share;
  /** What it could keep as an automarker, within the budget. */
  threshold: KeepThreshold;
  /** Null when nothing was marked twice. */
  people: PeopleAgreement | null;
  length: LengthDependence;
  fairness: Fairness[];
  /** Null for a marker that gives no explanations. */
  trustworthiness: Trustworthiness | null;
}

/** The evidence on a marker, as plain JSON. */
export interface Scorecard {
  criteria: Record<string, CriterionScorecard>;
  total: TotalScorecard;
  /** Empty when the tricks were not tried. */
  gaming: { trick: Trick; resisted: Share }[];
}

export interface ScorecardOptions {
  /** By criterion key. */
  trustworthiness?: Record<string, Trustworthiness>;
  gaming?: GamingResult[];
  budget?: ErrorBudget;
}

function scoreCriterion(
  taskKind: TaskKind,
  criterion: Criterion,
  rows: EvidenceRow[],
  { trustworthiness, budget = defaultBudget }: ScorecardOptions
): CriterionScorecard {
  const pairs = pairsIn(rows);
  const misses = rows.filter(({ person, score }) => isMiss(taskKind, criterion, person, score));
  return {
    ...measureAgreement(criterion, pairs),
    confusion: countConfusion(criterion, pairs),
    misses: shareOf(misses.length, rows.length),
    threshold: keepThreshold(taskKind, criterion, rows, budget),
    people: measurePeople(criterion, rows),
    length: measureLengthDependence(criterion, rows),
    fairness: measureFairness(rows),
    trustworthiness: trustworthiness?.[criterion.key] ?? null
  };
}

/** Every criterion gets an entry, with or without evidence. */
export function buildScorecard(
  task: Pick<Task, 'kind' | 'criteria'>,
  evidence: Evidence,
  options: ScorecardOptions = {}
): Scorecard {
  return {
    criteria: Object.fromEntries(
      task.criteria.map((criterion) => [
        criterion.key,
        scoreCriterion(task.kind, criterion, evidence[criterion.key] ?? [], options)
      ])
    ),
    total: measureTotal(task.criteria, evidence),
    gaming: (options.gaming ?? []).map(({ trick, tried, resisted }) => ({
      trick,
      resisted: shareOf(resisted, tried)
    }))
  };
}
