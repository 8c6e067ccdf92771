import type { Direction } from '../../indices/types';
import { standardDeviation } from '../../statistics';
import type { Candidate } from '../features/columns';
import type { Recipe } from '../recipes/recipe';
import { denseBlock, type Block } from './blocks';
import type { Term } from './process';

/** A term, and the slope that one unit of its weight gives to each column. */
export interface CurveTerm extends Term {
  slopes: Map<number, number>;
}

/**
 * How the curves of the text sources' columns enter a fit. Free columns form a block with a place
 * for each slope and each bend. A column with a direction is a straight term held to its sign.
 */
export interface CurvePlan {
  block: Block;
  /** The column behind each pair of places in the block, and what its values were multiplied by. */
  free: { column: number; slope: number; bend: number }[];
  /** With a value for each marked text. */
  terms: CurveTerm[];
}

export function signOf(direction: Direction | null | undefined): number {
  return direction ? (direction === 'helps' ? 1 : -1) : 0;
}

/** A term for one column, whose values are given. */
export function straightTerm(
  column: number,
  values: Float64Array,
  direction: Direction | null,
  variance: number
): CurveTerm {
  return { values, mean: 0, variance, sign: signOf(direction), slopes: new Map([[column, 1]]) };
}

/** The features with a usual direction, added up. Few marks can weigh this one sum well. */
function priorTerm(
  candidates: Candidate[],
  directions: (Direction | null)[],
  count: number,
  recipe: Recipe
): CurveTerm[] {
  const signs = candidates.map(({ column }, at) => signOf(directions[at] ?? column.prior));
  const total = new Float64Array(candidates[0]?.scaled.length ?? 0);
  candidates.forEach(({ scaled }, at) => {
    for (let text = 0; text < total.length; text++) total[text] += signs[at] * scaled[text];
  });
  const spread = standardDeviation(total);
  if (!(spread > 1e-6)) return [];
  return [
    {
      values: total.slice(0, count).map((value) => value / spread),
      mean: recipe.priorSlope,
      variance: 0.05,
      sign: 1,
      slopes: new Map(signs.map((sign, column) => [column, sign / spread]))
    }
  ];
}

/** The candidates' first `count` values are those of the marked texts. */
export function planCurves(
  candidates: Candidate[],
  directions: (Direction | null)[],
  count: number,
  recipe: Recipe
): CurvePlan {
  const share = 1 / candidates.length;
  const free = [...candidates.keys()]
    .filter((column) => !directions[column])
    .map((column) => ({ column, slope: Math.sqrt(share), bend: Math.sqrt(share * recipe.bend) }));
  const vectors = Array.from({ length: count }, () => new Float32Array(2 * free.length));
  free.forEach(({ column, slope, bend }, at) => {
    const { scaled } = candidates[column];
    vectors.forEach((vector, text) => {
      vector[2 * at] = slope * scaled[text];
      vector[2 * at + 1] = bend * Math.abs(scaled[text]);
    });
  });
  const held = candidates.flatMap(({ scaled }, column) =>
    directions[column]
      ? straightTerm(
          column,
          scaled.slice(0, count),
          directions[column],
          share * recipe.indexVariance
        )
      : []
  );
  return {
    block: denseBlock(vectors, 2 * free.length),
    free,
    terms: [...priorTerm(candidates, directions, count, recipe), ...held]
  };
}

/** The slopes of `count` columns below and above their typical values, from a fit's weights. */
export function slopesOf(
  { free }: CurvePlan,
  blockWeights: Float64Array,
  terms: CurveTerm[],
  termWeights: Float64Array,
  count: number
): { below: Float32Array; above: Float32Array } {
  const [below, above] = [new Float32Array(count), new Float32Array(count)];
  free.forEach(({ column, slope, bend }, at) => {
    below[column] = slope * blockWeights[2 * at] - bend * blockWeights[2 * at + 1];
    above[column] = slope * blockWeights[2 * at] + bend * blockWeights[2 * at + 1];
  });
  terms.forEach(({ slopes }, at) => {
    for (const [column, slope] of slopes) {
      below[column] += slope * termWeights[at];
      above[column] += slope * termWeights[at];
    }
  });
  return { below, above };
}
