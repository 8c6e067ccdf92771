import type { Analysis } from '../indices/types';
import { inSettledOrder } from '../models/folds';
import { seededRandom, type Random } from '../random';
import { clamp, dot, mean, standardDeviation } from '../statistics';
import type { TaskKind } from '../task';
import { normalise, textVector } from '../text/vectors';

interface Point<Id> {
  id: Id;
  length: number;
  traits: Float32Array;
}

const powerSteps = 8;
/** Strata are cut by length this many times first, as it foretells a mark best. Then by traits. */
const cutsByLength = 2;
/** No index may place a response further out than this many standard deviations. */
const furthest = 3;

function standardisedIndices(analyses: Analysis[]): Float32Array[] {
  const rows = analyses.map(({ values }) => new Float32Array(values.length));
  for (let index = 0; index < rows[0].length; index++) {
    const column = analyses.map(({ values }) => values[index]);
    const present = column.filter(Number.isFinite);
    const [centre, spread] = [mean(present), standardDeviation(present)];
    column.forEach((value, at) => {
      const distance = (value - centre) / spread;
      if (Number.isFinite(distance)) rows[at][index] = clamp(distance, -furthest, furthest);
    });
  }
  return rows;
}

/** Where each row lies along the direction in which the rows differ most. */
function principalScores(rows: Float32Array[], random: Random): number[] {
  let direction: Float32Array = rows[0].map(() => random() - 0.5);
  let scores: number[] = [];
  for (let step = 0; step < powerSteps; step++) {
    scores = rows.map((row) => dot(row, direction));
    const centre = mean(scores);
    const next = new Float32Array(direction.length);
    rows.forEach((row, at) => {
      for (let trait = 0; trait < row.length; trait++)
        next[trait] += (scores[at] - centre) * row[trait];
    });
    direction = normalise(next);
  }
  return scores;
}

/** Cuts the points into two strata, orders each in the same way, and draws from them by turns. */
function drawByTurns<Id>(points: Point<Id>[], lengthCuts: number, random: Random): Point<Id>[] {
  if (points.length < 2) return points;
  const places =
    lengthCuts > 0
      ? points.map(({ length }) => length)
      : principalScores(
          points.map(({ traits }) => traits),
          random
        );
  const sorted = [...points.keys()].sort((a, b) => places[a] - places[b]).map((at) => points[at]);
  const middle = Math.floor(sorted.length / 2);
  const [lower, upper] = [sorted.slice(0, middle), sorted.slice(middle)].map((stratum) =>
    drawByTurns(stratum, lengthCuts - 1, random)
  );
  // Systematic sampling from a random start gives every response the same chance of each turn.
  const start = random();
  const fromLower = (turns: number): number => Math.floor((turns * middle) / sorted.length + start);
  return sorted.map((_, turn) =>
    fromLower(turn + 1) > fromLower(turn) ? lower[fromLower(turn)] : upper[turn - fromLower(turn)]
  );
}

/**
 * The order in which to mark responses. However many a teacher gets through, they are a stratified
 * random sample that spans the class, so her marks on them count as evidence.
 */
export function orderPicks<Id extends string | number>(
  taskKind: TaskKind,
  responses: { id: Id; analysis: Analysis }[],
  seed = 0
): Id[] {
  if (responses.length === 0) return [];
  const settled = inSettledOrder(responses, seed, ({ id }) => String(id));
  const analyses = settled.map(({ analysis }) => analysis);
  const traits =
    taskKind === 'essay'
      ? standardisedIndices(analyses)
      : analyses.map(({ words }) => textVector(words));
  const points = settled.map(({ id, analysis }, at) => ({
    id,
    length: analysis.words.length,
    traits: traits[at]
  }));
  return drawByTurns(points, cutsByLength, seededRandom(seed)).map(({ id }) => id);
}
