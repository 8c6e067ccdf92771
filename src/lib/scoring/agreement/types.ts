/** One blind, representative mark on one criterion, beside a prediction made without learning it. */
export interface EvidenceRow {
  id: string;
  person: number;
  /** A second person's blind score, where the response was marked twice. */
  secondPerson?: number;
  score: number;
  raw: number;
  doubt: number;
  words: number;
  /** The student's groups, such as `{ gender: 'F' }`. For fairness reports only. */
  groups?: Record<string, string>;
}

export interface ErrorBudget {
  /** The largest share of kept marks that may miss. */
  misses: number;
  confidence: number;
}

/** Rows by criterion key. */
export type Evidence = Record<string, EvidenceRow[]>;
