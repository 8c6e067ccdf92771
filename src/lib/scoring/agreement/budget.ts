import type { Scale } from '../scale';
import type { TaskKind } from '../task';
import { chanceOfAtMost } from './binomial';
import { isMiss } from './miss';
import type { ErrorBudget, EvidenceRow } from './types';

export const defaultBudget: ErrorBudget = { misses: 0.1, confidence: 0.9 };

export type BudgetRow = Pick<EvidenceRow, 'person' | 'score' | 'doubt'>;

/** What one limit on doubt would have done on the evidence. */
export interface WorkloadPoint {
  doubtLimit: number;
  kept: number;
  misses: number;
  /** The rest is the people's workload. */
  keptShare: number;
}

export interface KeepThreshold extends Omit<WorkloadPoint, 'doubtLimit'> {
  /** Keep a mark whose doubt is at most this. Null keeps nothing. */
  doubtLimit: number | null;
  /** The marks of evidence. */
  n: number;
  /**
   * When nothing is kept, about how many more marks would change that if the marker goes on as it
   * has. Null when something is kept, or when it misses too often for more evidence to help.
   */
  moreMarks: number | null;
}

interface Candidate extends WorkloadPoint {
  /** The misses that the marker's doubts foretell among the kept marks. */
  foretold: number;
}

/** The share of the risk held back for stricter limits, in case the first choice fails. */
const reserve = 0.3;
/** Each limit tested keeps this many times the marks of the one before. */
const stride = 1.04;
const mostMarksWorthAsking = 5000;
const curvePoints = 60;

/** Every limit that the evidence tells apart, strictest first. Equal doubts stay together. */
function candidatesOf(taskKind: TaskKind, criterion: Scale, rows: BudgetRow[]): Candidate[] {
  const sorted = rows.toSorted((first, second) => first.doubt - second.doubt);
  const candidates: Candidate[] = [];
  let misses = 0;
  let foretold = 0;
  sorted.forEach(({ person, score, doubt }, at) => {
    misses += Number(isMiss(taskKind, criterion, person, score));
    foretold += doubt;
    if (sorted[at + 1]?.doubt === doubt) return;
    const kept = at + 1;
    candidates.push({ doubtLimit: doubt, kept, misses, keptShare: kept / rows.length, foretold });
  });
  return candidates;
}

/** The fewest marks that could pass a test at this level, if none of them missed. */
function fewestMarks(budget: ErrorBudget, level: number): number {
  return Math.max(1, Math.ceil(Math.log(level) / Math.log(1 - budget.misses)));
}

/**
 * The limits to test, strictest first, each with the risk that it starts with. The plan looks at
 * doubts and never at misses, which is why choosing among its limits costs no confidence.
 */
function planTests(candidates: Candidate[], budget: ErrorBudget): Map<Candidate, number> {
  const risk = 1 - budget.confidence;
  const usable = candidates.filter(({ kept }) => kept >= fewestMarks(budget, risk));
  if (usable.length === 0) return new Map();

  const promise = ({ kept, foretold }: Candidate): number =>
    (budget.misses * kept - foretold) / Math.sqrt(kept);
  const first = usable.reduce((best, next) => (promise(next) > promise(best) ? next : best));
  const fallbacks = new Set(
    [4, 2].flatMap((divisor) => {
      const fallback = usable.findLast(({ kept }) => kept <= first.kept / divisor);
      return fallback && fallback.kept >= fewestMarks(budget, (risk * reserve) / 2) ? fallback : [];
    })
  );

  const plan = new Map([...fallbacks].map((fallback) => [fallback, (risk * reserve) / 2]));
  plan.set(first, risk * (1 - (fallbacks.size * reserve) / 2));
  let last = first;
  for (const candidate of usable) {
    if (candidate.kept <= last.kept) continue;
    if (candidate.kept < last.kept * stride && candidate.keptShare < 1) continue;
    plan.set(candidate, 0);
    last = candidate;
  }
  return plan;
}

function estimateMoreMarks(candidates: Candidate[], n: number, budget: ErrorBudget): number | null {
  const risk = 1 - budget.confidence;
  if (n === 0) return fewestMarks(budget, risk);

  const surest = [0.25, 0.5, 0.75, 1].flatMap(
    (share) => candidates.find(({ keptShare }) => keptShare >= share) ?? []
  );
  const passesWith = (marks: number): boolean =>
    surest.some(({ kept, misses, keptShare }) => {
      const trials = Math.floor(marks * keptShare);
      const expected = Math.round((trials * misses) / kept);
      return chanceOfAtMost(expected, trials, budget.misses) <= risk * (1 - reserve);
    });
  for (let more = 5; more <= mostMarksWorthAsking; more = 5 * Math.ceil((more * 1.1) / 5)) {
    if (passesWith(n + more)) return more;
  }
  return null;
}

/**
 * The most generous limit on doubt under which kept marks miss within the budget, at its confidence.
 *
 * Exact binomial tests run in a sequence fixed beforehand. A test that passes hands its risk on to
 * the next and one that fails loses it (Wiens's fallback procedure), so the chance of passing any
 * limit that breaks the budget is at most 1 - confidence, however many are tried.
 */
export function keepThreshold(
  taskKind: TaskKind,
  criterion: Scale,
  rows: BudgetRow[],
  budget: ErrorBudget = defaultBudget
): KeepThreshold {
  const n = rows.length;
  const candidates = candidatesOf(taskKind, criterion, rows);
  let passed: Candidate | undefined;
  let level = 0;
  for (const [candidate, risk] of planTests(candidates, budget)) {
    level += risk;
    const isSafe =
      level > 0 && chanceOfAtMost(candidate.misses, candidate.kept, budget.misses) <= level;
    if (isSafe) passed = candidate;
    else level = 0;
  }
  if (!passed) {
    const moreMarks = estimateMoreMarks(candidates, n, budget);
    return { doubtLimit: null, kept: 0, misses: 0, keptShare: 0, n, moreMarks };
  }
  const { doubtLimit, kept, misses, keptShare } = passed;
  return { doubtLimit, kept, misses, keptShare, n, moreMarks: null };
}

export function isKept({ doubtLimit }: Pick<KeepThreshold, 'doubtLimit'>, doubt: number): boolean {
  return doubtLimit !== null && doubt <= doubtLimit;
}

/** Workload against misses, as they were on the evidence, thinned to what a chart can show. */
export function workloadCurve(
  taskKind: TaskKind,
  criterion: Scale,
  rows: BudgetRow[]
): WorkloadPoint[] {
  const slot = (point?: WorkloadPoint): number => Math.ceil((point?.keptShare ?? 2) * curvePoints);
  return candidatesOf(taskKind, criterion, rows)
    .filter((point, at, all) => slot(point) !== slot(all[at + 1]))
    .map(({ doubtLimit, kept, misses, keptShare }) => ({ doubtLimit, kept, misses, keptShare }));
}

/** What the budget comes to, in a teacher's words. */
export function describeThreshold(threshold: KeepThreshold): string {
  const { doubtLimit, kept, misses, keptShare, n, moreMarks } = threshold;
  if (doubtLimit !== null) {
    return `Would keep about ${Math.round(keptShare * 100)}% of marks and send you the rest. Of your ${n} marks it would have kept ${kept}, and missed on ${misses}.`;
  }
  if (moreMarks === null) {
    return 'Would keep no marks: even where it is surest, it misses more often than the budget allows.';
  }
  return `Would keep no marks yet, as there is too little evidence. About ${moreMarks} more marks would help.`;
}
