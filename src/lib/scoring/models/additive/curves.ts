import type { Direction } from '../../indices/types';
import { standardDeviation } from '../../statistics';
import type { Candidate } from '../features/columns';
import type { SlopePrior } from '../features/source';
import type { Recipe } from '../recipes/recipe';
import { signOf } from '../signs';
import { denseBlock, type Block } from './blocks';
import { pieceCount, wayThrough } from './kind';
import type { Term } from './process';

/** A term, and the slope that one unit of its weight gives to each column. */
export interface CurveTerm extends Term {
  slopes: Map<number, number>;
  /** The one piece of the curves that it tilts, if not all. */
  piece?: number;
  /** The skill that it stands for, so that a focus on that skill strengthens it. */
  skill?: string;
}

/**
 * How the curves of the text sources' columns enter a fit. A free column has a slope and a bend at
 * its typical value, each a place in a block. A column with a direction enters only through terms
 * that are held to its sign, which is why its curve cannot disobey.
 */
export interface CurvePlan {
  blocks: [slopes: Block, bends: Block];
  /** The column behind each place in the blocks, and what its values were multiplied by. */
  free: number[];
  unit: number;
  /** With a value for each marked text. */
  terms: CurveTerm[];
}

/** A focus keeps a share of each usual slope, and adds a slope of its own, spread over its terms. */
const focusing = { kept: 0.6, slope: 0.3, variance: 0.01 };
const sumVariance = { all: 0.01, skill: 0.002 };

/** The terms of one column's own curve. */
export function termsOf(
  column: number,
  values: Float64Array,
  direction: Direction | null,
  { mean, variance, pieceVariance }: SlopePrior
): CurveTerm[] {
  const sign = signOf(direction);
  const shared = { sign, slopes: new Map([[column, 1]]) };
  const whole = { ...shared, values, mean: mean * sign < 0 ? 0 : mean, variance };
  const pieces = Array.from({ length: pieceVariance ? pieceCount : 0 }, (_, piece) => ({
    ...shared,
    piece,
    values: values.map((value) => wayThrough(piece, value)),
    mean: 0,
    variance: pieceVariance!
  }));
  return variance > 0 ? [whole, ...pieces] : [];
}

/** A term for a weighted sum of columns, scaled to a spread of 1. It can only count in their favour. */
function sumTerm(
  candidates: Candidate[],
  weights: Map<number, number>,
  { mean, variance }: SlopePrior
): CurveTerm[] {
  const total = new Float64Array(candidates[0]?.scaled.length ?? 0);
  for (const [column, weight] of weights) {
    const { scaled } = candidates[column];
    for (let text = 0; text < total.length; text++) total[text] += weight * scaled[text];
  }
  const spread = standardDeviation(total);
  if (!(spread > 1e-6)) return [];
  const slopes = new Map([...weights].map(([column, weight]) => [column, weight / spread]));
  return [{ values: total.map((value) => value / spread), mean, variance, sign: 1, slopes }];
}

/**
 * The features that have a usual direction, added up for each skill and over all. Thirty marks
 * cannot weigh hundreds of features, but they can weigh these few sums.
 */
function sumTerms(
  candidates: Candidate[],
  directions: (Direction | null)[],
  recipe: Recipe
): CurveTerm[] {
  const skills = new Map<string, Map<number, number>>();
  candidates.forEach(({ column: { skill, prior, slope } }, at) => {
    const sign = signOf(directions[at] ?? prior);
    if (sign && !slope) skills.getOrInsert(skill, new Map()).set(at, sign);
  });
  const all = [...skills.values()].flatMap((signs) =>
    [...signs].map(([at, sign]) => [at, sign / Math.sqrt(signs.size)] as const)
  );
  return [
    ...sumTerm(candidates, new Map(all), { mean: recipe.priorSlope, variance: sumVariance.all }),
    ...[...skills].flatMap(([skill, signs]) =>
      sumTerm(candidates, signs, { mean: 0, variance: sumVariance.skill }).map((term) => ({
        ...term,
        skill
      }))
    )
  ];
}

/** Moves the terms' priors towards some skills, such as those that a criterion's name points to. */
export function focusTerms(terms: CurveTerm[], focus: Set<string>): CurveTerm[] {
  if (focus.size === 0) return terms;
  return terms.map((term) => {
    const { skill = '', mean, variance } = term;
    if (!focus.has(skill)) return { ...term, mean: focusing.kept * mean };
    const added =
      focusing.slope / focus.size / terms.filter((other) => other.skill === skill).length;
    return {
      ...term,
      mean: focusing.kept * mean + (mean < 0 ? -added : added),
      variance: Math.max(variance, focusing.variance)
    };
  });
}

/** The candidates' first `count` values are those of the marked texts. */
export function planCurves(
  candidates: Candidate[],
  directions: (Direction | null)[],
  count: number,
  recipe: Recipe
): CurvePlan {
  const unit = Math.sqrt(1 / candidates.length);
  const free = [...candidates.keys()].filter((column) => !directions[column]);
  const vectors = Array.from({ length: count }, (_, text) =>
    new Float32Array(free.length).map((_, at) => unit * candidates[free[at]].scaled[text])
  );
  const usual = { mean: 0, variance: recipe.indexVariance / candidates.length };
  const own = candidates.flatMap(({ column: { slope, skill }, scaled }, at) => {
    if (!slope) return directions[at] ? termsOf(at, scaled, directions[at], usual) : [];
    const terms = termsOf(at, scaled, directions[at], slope);
    return terms.map((term) => (term.mean === 0 ? term : { ...term, skill }));
  });
  const sizes = vectors.map((vector) => vector.map(Math.abs));
  return {
    blocks: [denseBlock(vectors, free.length), denseBlock(sizes, free.length)],
    free,
    unit,
    terms: [...sumTerms(candidates, directions, recipe), ...own]
  };
}

/** The slopes of `count` columns' curves, from the weights of the plan's blocks and of the terms. */
export function slopesOf(
  { free, unit }: CurvePlan,
  [straight, bends]: Float64Array[],
  terms: CurveTerm[],
  termWeights: Float64Array,
  count: number
): Float32Array {
  const result = new Float32Array(count * pieceCount);
  for (let piece = 0; piece < pieceCount; piece++) {
    const side = piece < pieceCount / 2 ? -1 : 1;
    free.forEach((column, at) => {
      result[column * pieceCount + piece] = unit * (straight[at] + side * bends[at]);
    });
    terms.forEach((term, at) => {
      if ((term.piece ?? piece) !== piece) return;
      for (const [column, slope] of term.slopes) {
        result[column * pieceCount + piece] += slope * termWeights[at];
      }
    });
  }
  return result;
}
