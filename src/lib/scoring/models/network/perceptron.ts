/*
 * One row through a trained network, in plain arithmetic. A tensor operation costs more to start
 * than a layer costs to compute for one row, and a mark made here is the same on every backend.
 */
import { z } from 'zod';
import type { Numbers } from '../../statistics';

/** Each is `gain * x` above zero and `floor * (exp(x) - 1)` below, so none ever falls as x rises. */
export const activations = {
  elu: { gain: 1, floor: 1 },
  selu: { gain: 1.0507009873554805, floor: 1.7580993408473766 },
  relu: { gain: 1, floor: 0 }
};

export type Activation = keyof typeof activations;
export const activationNames = Object.keys(activations) as Activation[];

export interface Layer {
  /** A row for each input and a column for each unit. */
  weights: Float32Array;
  bias: Float32Array;
}

/** Networks of one shape, whose outputs are averaged. The last layer of each has one linear unit. */
export interface Bag {
  activation: Activation;
  members: Layer[][];
}

export function activate(activation: Activation, sum: number): number {
  const { gain, floor } = activations[activation];
  return sum > 0 ? gain * sum : floor * (Math.exp(sum) - 1);
}

export function slopeAt(activation: Activation, sum: number): number {
  const { gain, floor } = activations[activation];
  return sum > 0 ? gain : floor * Math.exp(sum);
}

/** Four inputs share each pass over the sums, which is about twice as fast as one. */
function weighInputs({ weights, bias }: Layer, inputs: Float64Array): Float64Array {
  const sums = new Float64Array(bias);
  const width = sums.length;
  let input = 0;
  for (; input + 4 <= inputs.length; input += 4) {
    const first = inputs[input];
    const second = inputs[input + 1];
    const third = inputs[input + 2];
    const fourth = inputs[input + 3];
    for (let unit = 0, at = input * width; unit < width; unit++, at++) {
      sums[unit] +=
        first * weights[at] +
        second * weights[at + width] +
        (third * weights[at + 2 * width] + fourth * weights[at + 3 * width]);
    }
  }
  for (; input < inputs.length; input++) {
    for (let unit = 0; unit < width; unit++)
      sums[unit] += inputs[input] * weights[input * width + unit];
  }
  return sums;
}

/** Every layer's sums, before activation. The last holds the output. */
export function traceSums(layers: Layer[], activation: Activation, row: Numbers): Float64Array[] {
  let inputs = new Float64Array(row);
  return layers.map((layer) => {
    const sums = weighInputs(layer, inputs);
    inputs = sums.map((sum) => activate(activation, sum));
    return sums;
  });
}

/** How the output moves with each input, given how each hidden unit moves with its sum. */
export function traceBack(
  layers: Layer[],
  slopeOf: (layer: number, unit: number) => number
): Float64Array {
  let above = Float64Array.of(1);
  for (let layer = layers.length - 1; layer >= 0; layer--) {
    const { weights } = layers[layer];
    const width = above.length;
    const below = new Float64Array(weights.length / width);
    for (let input = 0; input < below.length; input++) {
      let total = 0;
      const start = input * width;
      for (let unit = 0; unit < width; unit++) total += above[unit] * weights[start + unit];
      below[input] = layer > 0 ? total * slopeOf(layer - 1, input) : total;
    }
    above = below;
  }
  return above;
}

export function predictBag({ members, activation }: Bag, row: Numbers): number {
  let total = 0;
  for (const layers of members) total += traceSums(layers, activation, row).at(-1)![0];
  return total / members.length;
}

export function inputCount(layer: Layer): number {
  return layer.weights.length / layer.bias.length;
}

function fitTogether(layers: Layer[]): boolean {
  return (
    layers.at(-1)?.bias.length === 1 &&
    layers.every((layer, at) =>
      at ? inputCount(layer) === layers[at - 1].bias.length : Number.isInteger(inputCount(layer))
    )
  );
}

const finiteNumbers = z.instanceof(Float32Array).refine((values) => values.every(Number.isFinite));

export const bagSchema = z.object({
  activation: z.enum(activationNames),
  members: z
    .array(
      z
        .array(z.object({ weights: finiteNumbers, bias: finiteNumbers }))
        .refine(fitTogether, 'the layers do not fit together')
    )
    .min(1)
});
