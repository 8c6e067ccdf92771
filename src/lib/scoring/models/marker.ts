import type { Guidance } from '../indices/types';
import type { Familiarity } from '../screening/familiarity';
import type { Task } from '../task';
import type { SecondLook } from './doubt';
import type { Feature } from './features/source';
import type { Scatter, Widening } from './scatter';
import type { MarkerKind } from './types';

/** A feature that a marker uses, and the scaling that takes it from its own units into a row. */
export interface Column extends Feature {
  power: number;
  /** The name of its source, and its position among that source's features. */
  source: string;
  position: number;
  /** The value that scales to 0, and stands in for a missing one. */
  typical: number;
  /** The standard deviation, after the power. */
  spread: number;
  /** Values beyond these count as these, so that no extreme text earns an extreme mark. */
  low: number;
  high: number;
}

/** Takes a model's output to a mark: `raw = shift + stretch * output`, then the cut points. */
export interface Calibration {
  shift: number;
  stretch: number;
  /** The raw marks at which each level above the lowest begins. */
  cutPoints: number[];
  /** How people's scores lie about a raw mark, from which doubt comes. */
  scatter: Scatter;
  widening: Widening;
  secondLook?: SecondLook;
}

/** The part of a marker that marks one criterion. */
export interface CriterionMarker {
  kind: MarkerKind;
  /** Only its kind can read it. */
  model: unknown;
  /** In the order of a row. */
  columns: Column[];
  /** What each source that learns from marks has learned, by the source's name. */
  learned: Record<string, unknown>;
  /** The weights of each wording source, by the name of its feature. */
  weights: Record<string, Float32Array>;
  calibration: Calibration;
  /** Under the default error budget, marks with at most this doubt are kept. Null keeps none. */
  doubtLimit: number | null;
  /** How many marks it learned from. */
  marks: number;
}

/** One trained model for a task. Plain data, never changed once trained. */
export interface Marker {
  /** The kind that was asked for, or the commonest among its criteria. */
  kind: MarkerKind;
  task: Task;
  indexSetVersion: string;
  seed: number;
  guidance: Guidance;
  /** The state of each text source and wording source, by its name or its feature's. */
  sources: Record<string, unknown>;
  /** By criterion key. */
  criteria: Record<string, CriterionMarker>;
  /** A borrowed marker has none, as it has seen no response to this task. */
  familiarity?: Familiarity;
}
