import type { Attribution, Row } from '../models/kind';
import { activate, slopeAt, traceBack, traceSums, type Bag } from '../models/network/perceptron';
import type { Background } from './background';

/**
 * DeepLIFT's rescale rule, averaged over a background. Each unit passes back the slope of the
 * straight line between its state for the row and for the reference, so the parts add up exactly.
 */
export function deepShap(bag: Bag, background: Background): (row: Row) => Attribution {
  const { members, activation } = bag;
  const references = members.map((layers) =>
    background.rows.map((reference) => traceSums(layers, activation, reference))
  );

  function secant(to: number, from: number): number {
    // A unit that barely moves would divide noise by noise, which deep networks compound.
    if (Math.abs(to - from) < 1e-7) return slopeAt(activation, (to + from) / 2);
    return (activate(activation, to) - activate(activation, from)) / (to - from);
  }

  return (row) => {
    const contributions = new Float64Array(row.length);
    let base = 0;
    for (const [member, layers] of members.entries()) {
      const sums = traceSums(layers, activation, row);
      for (const [at, reference] of background.rows.entries()) {
        const from = references[member][at];
        const weight = background.weights[at] / members.length;
        const slopes = traceBack(layers, (layer, unit) =>
          secant(sums[layer][unit], from[layer][unit])
        );
        base += weight * from.at(-1)![0];
        for (let feature = 0; feature < row.length; feature++) {
          contributions[feature] += weight * slopes[feature] * (row[feature] - reference[feature]);
        }
      }
    }
    return { base, contributions, residual: 0 };
  };
}
