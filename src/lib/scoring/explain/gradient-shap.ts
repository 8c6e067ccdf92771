import type { Attribution, Row } from '../models/kind';
import { predictBag, slopeAt, traceBack, traceSums, type Bag } from '../models/network/perceptron';
import { dot } from '../statistics';
import type { Background } from './background';
import { spreadResidual } from './residual';

const goldenRatio = (Math.sqrt(5) - 1) / 2;

/**
 * References drawn by weight, each with a share of the way to the row. A golden-ratio lattice covers
 * both evenly, so it needs fewer samples than chance would, and no seed.
 */
function drawStops({ rows, weights }: Background, samples: number) {
  let [reference, passed] = [0, weights[0]];
  return Array.from({ length: samples }, (_, at) => {
    const place = (at + 0.5) / samples;
    while (passed < place && reference < rows.length - 1) passed += weights[++reference];
    return { reference: rows[reference], share: (0.5 + at * goldenRatio) % 1 };
  });
}

/** Expected gradients: the mean slope at points between background rows and the row. */
export function gradientShap(
  bag: Bag,
  background: Background,
  { samples = 200 }: { samples?: number } = {}
): (row: Row) => Attribution {
  const { members, activation } = bag;
  const stops = drawStops(background, samples);
  const outputs = background.rows.map((reference) => predictBag(bag, reference));
  const base = dot(outputs, background.weights);
  const weight = 1 / (samples * members.length);

  return (row) => {
    const estimates = new Float64Array(row.length);
    for (const { reference, share } of stops) {
      const point = reference.map((from, feature) => from + share * (row[feature] - from));
      for (const layers of members) {
        const sums = traceSums(layers, activation, point);
        const slopes = traceBack(layers, (layer, unit) => slopeAt(activation, sums[layer][unit]));
        for (let feature = 0; feature < row.length; feature++) {
          estimates[feature] += weight * slopes[feature] * (row[feature] - reference[feature]);
        }
      }
    }
    return spreadResidual(base, estimates, predictBag(bag, row));
  };
}
