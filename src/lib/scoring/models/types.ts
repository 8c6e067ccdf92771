import type { Explanation, Trustworthiness } from '../explain/types';
import type { Analysis, Guidance } from '../indices/types';
import type { ReferralReason } from '../screening/types';
import type { Scores } from '../task';
import type { Helpers } from './helper-threads';

export const hirableKinds = ['additive', 'trees', 'network', 'blend'] as const;
/** Always the commonest mark, and length alone. They stand beside candidates and cannot be hired. */
export const yardstickKinds = ['commonest', 'length'] as const;
export type MarkerKind = (typeof hirableKinds)[number] | (typeof yardstickKinds)[number];

export const fewestTrainingMarks = 10;

/** A response with a person's scores, which may leave criteria out. */
export interface Example {
  id: string;
  analysis: Analysis;
  scores: Scores;
  /** Whether the mark was blind and on a representative pick. Other marks only train. */
  isEvidence: boolean;
}

export interface Prediction {
  /** A level of the criterion's scale. */
  score: number;
  /** The mark before cut points turn it into a level. */
  raw: number;
  /** From 0 to 1: how likely the marker thinks it is that the score misses a person's. */
  doubt: number;
}

/** Predictions by criterion key. */
export type Predictions = Record<string, Prediction>;

/** A round of cross-validation by its number, with its predictions by kind and by held-out text. */
export type TestedRound = [round: number, predictions: Predictions[][]];

export interface TrainingOptions {
  /** Only with the task's own recipe. */
  helpers?: Helpers;
  seed?: number;
  /** More texts, without marks, to learn vocabulary and scaling from. */
  unmarked?: Analysis[];
  guidance?: Guidance;
  /** Called with the share done, from 0 to 1, and what is being done in a teacher's words. */
  onProgress?: (share: number, step: string) => void;
}

export interface Training<Marker> {
  marker: Marker;
  /** For each example, in order, what a model that never learned from it predicted. */
  heldOut: Predictions[];
  trustworthiness: Record<string, Trustworthiness>;
}

export interface Assessment {
  predictions: Predictions;
  /** Why the text is unfit for this marker. Doubt about one criterion is judged from `predictions`. */
  referrals: ReferralReason[];
}

export interface ExplainedAssessment extends Assessment {
  explanations: Record<string, Explanation>;
}
