import type { ParsedText } from '../text/types';

/** A text with every index that depends on the text alone. Missing values are NaN. */
export interface Analysis extends ParsedText {
  values: Float32Array;
}

/** Which way more of an index may move a mark. */
export type Direction = 'helps' | 'hurts';

/** A teacher's instructions to a marker in training, by index name. */
export type Guidance = Record<string, Direction | 'free' | 'ignore'>;
