import type { ZodType } from 'zod';
import type { Direction } from '../indices/types';
import type { Scale } from '../scale';

/**
 * A text's features, each scaled so that 0 is typical and the spread is about 1. The scaling keeps
 * the order of values, and nothing is missing. To ignore a feature, set it to 0.
 */
export type Row = Float32Array;

/** What a model learns one criterion from. Rows come in an order that depends on the texts alone. */
export interface Lesson {
  /** The name of each feature in a row. */
  names: string[];
  /** For each feature, the only way in which more of it may move the mark, or null if it is free. */
  directions: (Direction | null)[];
  rows: Row[];
  /** A person's score for each row. There are at least two rows, and the scores may all be equal. */
  marks: Float64Array;
  scale: Scale;
  seed: number;
}

export interface Fit<Model> {
  model: Model;
  /**
   * For each row, the output of the parts of the model that did not learn from it (out of bag, or
   * left out). Stretching, cut points, doubt and the weights of a blend are fitted to these.
   */
  unseen: Float64Array;
}

/** `base` plus the contributions equals the model's output for the row. */
export interface Attribution {
  base: number;
  /** One for each feature in the row. */
  contributions: Float64Array;
  /** What a sampled explainer failed to account for, and spread over the contributions. */
  residual: number;
}

/**
 * A kind of marker. Folds, features, stretching, cut points and doubt are handled around it, so a
 * new kind is one of these and a line in `kinds.ts`. A model is plain data: JSON values and typed arrays.
 */
export interface Kind<Model, Given extends Lesson = Lesson> {
  /** The name of the method behind `explain`, such as "TreeSHAP". */
  explainer: string;
  /** Whether ignoring features changes the output by exactly their contributions. */
  isExact: boolean;
  /** Whether `fit` provably keeps to `directions`. If not, the kind is offered only when all are free. */
  obeysDirections: boolean;
  /** Checks a model read from a marker file. */
  modelSchema: ZodType<Model>;
  /** Called for each criterion in each fold, and once more on all rows. Any tuning happens in here. */
  fit(lesson: Given): Fit<Model> | Promise<Fit<Model>>;
  /** Outputs in the units of the marks, one for each row. */
  predict(model: Model, rows: Row[]): Float64Array;
  explain(model: Model, row: Row): Attribution;
}
