import { dot } from '../../statistics';
import {
  emptyRows,
  factorise,
  gramOf,
  invertFactor,
  multiplyUpper,
  solveLower,
  type Triangle
} from './matrix';

/** A feature whose weight is fitted directly, so that it can be held to a sign. */
export interface Term {
  /** One for each row. Targets that share this array share the work on it. */
  values: Float64Array;
  /** The weight's prior. */
  mean: number;
  variance: number;
  /** 1 or -1 if the weight must have that sign or be 0, and 0 if it is free. */
  sign: number;
}

export interface Target {
  marks: Float64Array;
  terms: Term[];
}

export interface Solution {
  /** The weight of each row in the kernel's part of a prediction. */
  duals: Float64Array;
  /** The weight of each term. */
  weights: Float64Array;
  /** Each mark less what would have been predicted had its row been left out. */
  errors: Float64Array;
}

export interface Process {
  solutions: Solution[];
  /** The rows of L⁻ᵀ, whose Gram matrix is the kernel's inverse. */
  upper: Float64Array[];
}

const mostSweeps = 500;

/** Minimises ½wᵀHw - bᵀw within the terms' signs, one weight at a time. */
function solveWithinSigns(curvature: Triangle, pull: number[], terms: Term[]): Float64Array {
  const weights = new Float64Array(terms.length);
  const slope = Float64Array.from(pull);
  for (let sweep = 0; sweep < mostSweeps; sweep++) {
    let largest = 0;
    terms.forEach(({ sign }, i) => {
      const wanted = weights[i] + slope[i] / curvature[i][i];
      const weight = wanted * sign < 0 ? 0 : wanted;
      const change = weight - weights[i];
      if (change === 0) return;
      weights[i] = weight;
      largest = Math.max(largest, Math.abs(change));
      for (let j = 0; j < terms.length; j++) {
        slope[j] -= change * (j < i ? curvature[i][j] : curvature[j][i]);
      }
    });
    if (largest < 1e-6) break;
  }
  return weights;
}

/** How much of each row's precision is spent on estimating the terms that are in use. */
function spentOnTerms(curvature: Triangle, used: number[], solved: Float64Array[]): number[] {
  const lower = factorise(
    used.map((i, at) => Float64Array.from(used.slice(0, at + 1), (j) => curvature[i][j]))
  );
  const byRow = emptyRows(solved[0]?.length ?? 0, used.length);
  byRow.forEach((vector, row) => {
    for (let at = 0; at < used.length; at++) vector[at] = solved[used[at]][row];
  });
  return solveLower(lower, byRow).map((vector) => dot(vector, vector));
}

/**
 * Gaussian process regression with explicit terms (Rasmussen and Williams, 2.7 and 5.4.2). One
 * factorisation of the kernel, which includes the noise and is overwritten, serves every target.
 */
export function solveProcess(kernel: Triangle, targets: Target[]): Process {
  const lower = factorise(kernel);
  const upper = invertFactor(lower);
  const precisions = upper.map((row) => dot(row, row));

  const vectors = [
    ...new Set(targets.flatMap(({ marks, terms }) => [marks, ...terms.map(({ values }) => values)]))
  ];
  const places = new Map(vectors.map((vector, at) => [vector, at]));
  const halfSolved = solveLower(
    lower,
    vectors.map((vector) => vector.slice())
  );
  const solved = multiplyUpper(upper, halfSolved);

  const solutions = targets.map(({ marks, terms }): Solution => {
    const own = terms.map(({ values }) => places.get(values)!);
    const curvature = gramOf(own.map((place) => halfSolved[place]));
    terms.forEach(({ variance }, at) => (curvature[at][at] += 1 / variance));
    const pull = terms.map(
      ({ mean, variance }, at) => dot(solved[own[at]], marks) + mean / variance
    );
    const weights = solveWithinSigns(curvature, pull, terms);

    const duals = solved[places.get(marks)!].slice();
    const used = [...terms.keys()].filter((at) => weights[at] !== 0);
    for (const at of used) {
      const values = solved[own[at]];
      for (let row = 0; row < duals.length; row++) duals[row] -= weights[at] * values[row];
    }
    const spent = spentOnTerms(
      curvature,
      used,
      own.map((place) => solved[place])
    );
    const errors = duals.map((dual, row) => dual / (precisions[row] - (spent[row] ?? 0)));
    return { duals, weights, errors };
  });
  return { solutions, upper };
}

/**
 * For each row, the share of its own dual that stays in one block's part of its prediction. Taking
 * that away gives the part as it would have been had the row been left out.
 */
export function ownInfluence(inverse: Triangle, gram: Triangle): Float64Array {
  const products = new Float64Array(inverse.length);
  inverse.forEach((row, i) => {
    for (let j = 0; j < i; j++) {
      const product = row[j] * gram[i][j];
      products[i] += product;
      products[j] += product;
    }
    products[i] += row[i] * gram[i][i];
  });
  return products.map((product, i) => product / inverse[i][i]);
}
