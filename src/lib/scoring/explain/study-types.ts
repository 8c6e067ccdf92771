import type { Direction } from '../indices/types';
import type { MarkerKind } from '../models/types';

/** What KernelSHAP and GradientSHAP fill unknown features from. Time grows with its rows. */
export const backgroundLabels = {
  typical: 'One typical response',
  'k-means': 'Ten k-means centres',
  full: 'Every studied response'
};
export type BackgroundName = keyof typeof backgroundLabels;

export interface StudiedFeature {
  /** For code only: it keys contributions and a teacher's guidance. */
  name: string;
  label: string;
  /** A sentence on what it measures. Features that are learned from marks have only a label. */
  meaning: string | null;
  skill: string;
  /** Whether its values run from 0 to 1 and read best as percentages. */
  isShare: boolean;
  revealsAnswers: boolean;
  /** The only way that the marker lets it move a mark, or null if it is free. */
  direction: Direction | null;
  typical: number;
  /** How far it moves a raw mark on average, up or down. */
  importance: number;
}

/** A row of the summary plot, and a dependence plot. Lists are in the order of `responses`. */
export interface FeaturePlot {
  /** In the feature's own units, and null where the text was too short to measure. */
  values: (number | null)[];
  contributions: number[];
  /** The position in `plots` of the feature that it interacts with most, or null if it acts alone. */
  partner: number | null;
}

export interface StudiedResponse {
  id: string;
  raw: number;
  score: number;
  /** Its strongest features that have no plot: a position in `features`, and the contribution. */
  extras: [number, number][];
}

export interface CriterionStudy {
  kind: MarkerKind;
  explainer: string;
  /** The raw mark that every explanation starts from. */
  base: number;
  cutPoints: number[];
  /** How many features the marker reads, listed or not. */
  featureCount: number;
  /** Strongest first. */
  features: StudiedFeature[];
  /** One for each of the first features. */
  plots: FeaturePlot[];
  /** How far each skill moves a raw mark on average, strongest first. */
  skills: { skill: string; importance: number }[];
  responses: StudiedResponse[];
  /** In reading order, each with the share of the marker's reasoning covered so far. */
  interviews: { id: string; coverage: number }[];
}

/** How a marker thinks, as plain JSON, by criterion key. */
export type Study = Record<string, CriterionStudy>;
