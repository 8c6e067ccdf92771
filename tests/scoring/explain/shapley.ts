import type { Lesson } from '../../../src/lib/scoring/models/kind';
import { randomNormal, seededRandom } from '../../../src/lib/scoring/random';

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const sizeOf = (coalition: number) => coalition.toString(2).replaceAll('0', '').length;

/** Shapley values from their definition. A coalition is a number with a bit for each player. */
export function bruteForceShapley(players: number, worth: (coalition: number) => number) {
  const worths = Array.from({ length: 2 ** players }, (_, coalition) => worth(coalition));
  return Array.from({ length: players }, (_, player) => {
    let value = 0;
    for (const [coalition, without] of worths.entries()) {
      if (coalition & (1 << player)) continue;
      const size = sizeOf(coalition);
      const weight = (factorial(size) * factorial(players - size - 1)) / factorial(players);
      value += weight * (worths[coalition | (1 << player)] - without);
    }
    return value;
  });
}

export function randomRows(count: number, width: number, seed: number) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    Float32Array.from({ length: width }, () => randomNormal(random))
  );
}

export function lessonOf(
  rows: Float32Array[],
  mark: (row: Float32Array) => number,
  directions: Lesson['directions'] = []
): Lesson {
  return {
    names: Array.from(rows[0], (_, at) => `feature${at}`),
    directions: Array.from(rows[0], (_, at) => directions[at] ?? null),
    rows,
    marks: Float64Array.from(rows, mark),
    scale: { min: 0, max: 6, step: 1 },
    seed: 1
  };
}

export function largestGap(first: ArrayLike<number>, second: ArrayLike<number>) {
  return Math.max(...Array.from(first, (value, at) => Math.abs(value - second[at])));
}
