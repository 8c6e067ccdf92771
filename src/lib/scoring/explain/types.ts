import type { Span } from '../text/types';

/** `base` plus every contribution equals `raw`. */
export interface Explanation {
  base: number;
  raw: number;
  /** By feature name. */
  contributions: Record<string, number>;
  /** What a sampled explainer failed to account for, and spread over the contributions. */
  residual: number;
  /** The words that weighed most in the contributions of learned phrases. */
  passages: (Span & { amount: number })[];
}

export interface DescriptiveAccuracy {
  /** On a 0-6 scale, and applied in proportion on others. */
  threshold: number;
  precision: number;
  recall: number;
  f1: number;
}

/** How far a marker's explanations forecast what it does when features are ignored. */
export type Trustworthiness =
  | { status: 'exact' }
  | { status: 'never-moves' }
  | { status: 'measured'; explainer: string; responses: number; accuracy: DescriptiveAccuracy[] };
