import { z } from 'zod';
import { mean } from '../../statistics';
import { perObject } from '../../text/remember';
import { closeness, textVector, vectorSize } from '../../text/vectors';
import { factorise, solveLower, type Triangle } from '../additive/matrix';
import { floatsSchema } from '../typed-arrays';
import type { Bag, WordingSource } from './source';
import { meaning, shareAmongContentWords } from './wording';

/** The mean word vectors of some of a task's texts, and the usual distance between two. */
interface Landmarks {
  vectors: Float32Array[];
  reach: number;
}

const mostLandmarks = 200;
/** Keeps the factor sound when two landmarks are the same text. */
const jitter = 1e-3;

const distance = (first: Float32Array, second: Float32Array): number =>
  2 - 2 * closeness(first, second);

function nearness({ vectors, reach }: Landmarks, vector: Float32Array): Float64Array {
  const values = new Float64Array(vectors.length);
  for (let at = 0; at < values.length; at++) {
    values[at] = Math.exp(-distance(vector, vectors[at]) / reach);
  }
  return values;
}

const factorOf = perObject((landmarks: Landmarks): Triangle =>
  factorise(
    landmarks.vectors.map((vector, at) =>
      nearness(landmarks, vector)
        .slice(0, at + 1)
        .fill(1 + jitter, at)
    )
  )
);

/** Nyström's features: the dot product of two is about the nearness of their texts to each other. */
function bagsOf(landmarks: Landmarks, vectors: Float32Array[]): Bag[] {
  const factor = factorOf(landmarks);
  const places = new Int32Array(factor.length).map((_, place) => place);
  const near = vectors.map((vector) => nearness(landmarks, vector));
  return solveLower(factor, near).map((values) => ({ places, values: new Float32Array(values) }));
}

/**
 * Which of the task's essays a text is near in meaning. Unlike a weight for each direction, this can
 * learn that two unlike subjects both do well and that what lies between them does not.
 */
export const nearMeaning: WordingSource<Landmarks> = {
  feature: meaning.feature,
  stateSchema: z.object({
    vectors: z.array(floatsSchema.refine(({ length }) => length === vectorSize)),
    reach: z.number().positive()
  }),
  fit(_, texts) {
    const all = texts.map(({ tokens }) => textVector(tokens));
    const vectors = all.slice(0, mostLandmarks);
    const usual = mean(vectors.map((one) => mean(vectors.map((other) => distance(one, other)))));
    const state = { vectors, reach: Math.max(usual, 0.01) };
    return { state, bags: bagsOf(state, all) };
  },
  size: ({ vectors }) => vectors.length,
  measure: (landmarks, { tokens }) => bagsOf(landmarks, [textVector(tokens)])[0],
  apportioner: shareAmongContentWords
};
