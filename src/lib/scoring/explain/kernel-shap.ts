import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Attribution, Row } from '../models/kind';
import { sum } from '../statistics';
import type { Background } from './background';
import { drawCoalitions, type Coalitions } from './coalitions';
import type { Predict } from './trustworthiness';

/**
 * For each row and mask: the mean output when the background fills in what the mask hides. Each mask
 * is followed by its complement.
 */
export type Game = (rows: Row[], masks: Float32Array[], background: Background) => Float64Array[];

/** Plays any model, by building every mixed row. */
export function gameOf(predict: Predict): Game {
  return (rows, masks, background) => {
    const mixed = masks.map((mask) => mask.slice());
    return rows.map((row) => {
      const worths = new Float64Array(masks.length);
      for (const [at, reference] of background.rows.entries()) {
        for (const [which, mask] of masks.entries()) {
          const values = mixed[which];
          for (let feature = 0; feature < mask.length; feature++) {
            values[feature] = mask[feature] ? row[feature] : reference[feature];
          }
        }
        const outputs = predict(mixed);
        for (let which = 0; which < masks.length; which++) {
          worths[which] += background.weights[at] * outputs[which];
        }
      }
      return worths;
    });
  };
}

export interface KernelOptions {
  /** How many coalitions to try. By default twice the features and 2,048 more. */
  samples?: number;
  seed?: number;
}

/** The weighted count of coalitions that hold each pair of features. */
function countPairs({ masks, weights }: Coalitions, width: number): Matrix {
  const together = Array.from({ length: width }, () => new Float64Array(width));
  const alone = new Float64Array(width);
  let total = 0;
  // A complement's pairs follow from its partner's, which is the smaller of the two.
  for (let at = 0; at < masks.length; at += 2) {
    const known = [...masks[at].keys()].filter((feature) => masks[at][feature]);
    total += weights[at];
    for (const one of known) {
      alone[one] += weights[at];
      for (const other of known) together[one][other] += weights[at];
    }
  }
  const counts = together.map((row, one) =>
    Array.from(row, (both, other) => total + 2 * both - (alone[one] + alone[other]))
  );
  return new Matrix(counts).add(Matrix.eye(width, width, 1e-12));
}

/** Least squares on some features, with what is then missing spread where it costs the fit least. */
function makeSolver(pairs: Matrix, features: number[]) {
  const factor = new CholeskyDecomposition(pairs.selection(features, features));
  const solve = (values: number[]) => factor.solve(Matrix.columnVector(values)).getColumn(0);
  const slack = solve(features.map(() => 1));
  const allSlack = sum(slack);
  return (moments: Float64Array, distance: number) => {
    const free = solve(features.map((feature) => moments[feature]));
    const residual = distance - sum(free);
    const contributions = new Float64Array(moments.length);
    for (const [at, feature] of features.entries()) {
      contributions[feature] = free[at] + (residual * slack[at]) / allSlack;
    }
    return { contributions, residual };
  };
}

/**
 * KernelSHAP for any model. All rows share one draw of coalitions, so the regression is factored
 * once. Playing the game is nearly all of the cost, so this returns a function that gives the
 * explanations with every feature, or refitted on each row's strongest few.
 */
export function kernelShap(
  game: Game,
  rows: Row[],
  background: Background,
  { samples, seed = 0 }: KernelOptions = {}
): (mostFeatures?: number) => Attribution[] {
  const width = rows[0].length;
  const coalitions = drawCoalitions(width, samples ?? 2 * width + 2048, seed);
  const { masks, weights, isComplete } = coalitions;
  const ends = [new Float32Array(width), new Float32Array(width).fill(1)];
  const pairs = countPairs(coalitions, width);
  const features = [...rows[0].keys()];
  const solveAll = makeSolver(pairs, features);

  const played = game(rows, [...masks, ...ends], background).map((worths) => {
    const [base, output] = worths.slice(-2);
    const moments = new Float64Array(width);
    for (const [at, mask] of masks.entries()) {
      const gain = weights[at] * (worths[at] - base);
      for (let feature = 0; feature < width; feature++) moments[feature] += gain * mask[feature];
    }
    return { base, moments, distance: output - base };
  });

  return (mostFeatures = width) =>
    played.map(({ base, moments, distance }) => {
      const { contributions, residual } = solveAll(moments, distance);
      if (mostFeatures >= width)
        return { base, contributions, residual: isComplete ? 0 : residual };
      const size = contributions.map(Math.abs);
      const strongest = features.toSorted((one, other) => size[other] - size[one]);
      return { base, ...makeSolver(pairs, strongest.slice(0, mostFeatures))(moments, distance) };
    });
}
