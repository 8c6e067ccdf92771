import { seededRandom, shuffled } from '../random';
import { sum } from '../statistics';

/** Sets of known features, each with its weight under the Shapley kernel. */
export interface Coalitions {
  /** 1 where a feature is known. Each set is followed by its complement. */
  masks: Float32Array[];
  weights: number[];
  /** Whether every set is here, so that the values found from them are exact. */
  isComplete: boolean;
}

function choose(total: number, size: number): number {
  return size === 0 ? 1 : (choose(total - 1, size - 1) * total) / size;
}

function* subsets(total: number, size: number, from = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let first = from; first <= total - size; first++) {
    for (const rest of subsets(total, size - 1, first + 1)) yield [first, ...rest];
  }
}

/** The smallest and largest sets weigh most, so they are listed in full while the budget lasts. */
export function drawCoalitions(width: number, budget: number, seed: number): Coalitions {
  const coalitions: Coalitions = { masks: [], weights: [], isComplete: true };
  function addPair(known: number[], weight: number): void {
    const mask = new Float32Array(width);
    for (const feature of known) mask[feature] = 1;
    coalitions.masks.push(
      mask,
      mask.map((isKnown) => 1 - isKnown)
    );
    coalitions.weights.push(weight / 2, weight / 2);
  }

  // A size stands for itself and its complement, except the middle one, which is its own.
  const sizes = Array.from({ length: Math.floor(width / 2) }, (_, at) => {
    const size = at + 1;
    const isMiddle = 2 * size === width;
    return { size, isMiddle, weight: (isMiddle ? 1 : 2) / (size * (width - size)) };
  });
  const weightLeft = () => sum(sizes.map(({ weight }) => weight));
  const pairsLeft = () => Math.floor((budget - coalitions.masks.length) / 2);

  while (sizes.length > 0) {
    const { size, isMiddle, weight } = sizes[0];
    const pairs = choose(width, size) / (isMiddle ? 2 : 1);
    if (budget < 2 ** width - 2 && (pairsLeft() * weight) / weightLeft() < pairs) break;
    for (const known of subsets(width, size)) {
      if (!isMiddle || known[0] === 0) addPair(known, weight / pairs);
    }
    sizes.shift();
  }
  if (sizes.length === 0) return coalitions;

  const random = seededRandom(seed);
  const features = Array.from({ length: width }, (_, feature) => feature);
  const [pairs, total] = [pairsLeft(), weightLeft()];
  let [at, passed] = [0, sizes[0].weight];
  for (let pair = 0; pair < pairs; pair++) {
    while (passed < (total * (pair + 0.5)) / pairs) passed += sizes[++at].weight;
    addPair(shuffled(features, random).slice(0, sizes[at].size), total / pairs);
  }
  return { ...coalitions, isComplete: false };
}
