/* Many rows through a network at once, on whichever TensorFlow.js backend is in use. */
import type { Tensor, Tensor1D, Tensor2D } from '@tensorflow/tfjs-core';
import type { Row } from '../kind';
import type { TensorFlow } from './backend';
import { activations, inputCount, type Activation, type Bag, type Layer } from './perceptron';

export interface TensorLayer {
  weights: Tensor2D;
  bias: Tensor1D;
}

const rowsAtOnce = 2048;

export function stackRows(tf: TensorFlow, rows: Row[]): Tensor2D {
  const width = rows[0].length;
  const values = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) values.set(row, at * width);
  return tf.tensor2d(values, [rows.length, width]);
}

export function toTensors(tf: TensorFlow, layers: Layer[]): TensorLayer[] {
  return layers.map((layer) => ({
    weights: tf.tensor2d(layer.weights, [inputCount(layer), layer.bias.length]),
    bias: tf.tensor1d(layer.bias)
  }));
}

/**
 * An activation divided by its gain, which is 1 for all but SELU. WebAssembly's own SELU is not
 * vectorised, and takes three times as long as this.
 */
export function bend(tf: TensorFlow, activation: Activation, sums: Tensor2D): Tensor2D {
  if (activation !== 'selu') return tf[activation](sums);
  const { gain, floor } = activations.selu;
  const slopes: Tensor = tf.fill([sums.shape[1]], floor / gain);
  return tf.prelu<Tensor>(tf.elu(sums), slopes) as Tensor2D;
}

function activateAll(tf: TensorFlow, activation: Activation, sums: Tensor2D): Tensor2D {
  if (activation !== 'selu' || tf.getBackend() !== 'wasm') return tf[activation](sums);
  return tf.mul(bend(tf, activation, sums), activations.selu.gain);
}

/** The activation's slope at each unit, found from its output. */
export function slopesOf(tf: TensorFlow, activation: Activation, outputs: Tensor2D): Tensor2D {
  if (activation === 'relu') return tf.step(outputs);
  const { gain, floor } = activations[activation];
  const below = tf.clipByValue(tf.add<Tensor2D>(outputs, floor), 0, floor);
  return gain === floor ? below : tf.add(below, tf.mul(tf.step(outputs), gain - floor));
}

/** The inputs, and then every layer's outputs. */
export function forward(
  tf: TensorFlow,
  layers: TensorLayer[],
  activation: Activation,
  inputs: Tensor2D,
  activate = activateAll
): Tensor2D[] {
  const outputs = [inputs];
  for (const [at, { weights, bias }] of layers.entries()) {
    const isHidden = at < layers.length - 1;
    // Of the three activations, only ReLU can be fused with the product on every backend.
    const fused = isHidden && activation === 'relu' ? activation : undefined;
    const sums = tf.fused.matMul({
      a: outputs[at],
      b: weights,
      bias,
      activation: fused
    }) as Tensor2D;
    outputs.push(isHidden && !fused ? activate(tf, activation, sums) : sums);
  }
  return outputs;
}

export function predictInBulk(tf: TensorFlow, bag: Bag, rows: Row[]): Float64Array {
  const means = new Float64Array(rows.length);
  for (let start = 0; start < rows.length; start += rowsAtOnce) {
    tf.tidy(() => {
      const inputs = stackRows(tf, rows.slice(start, start + rowsAtOnce));
      for (const layers of bag.members) {
        const outputs = forward(tf, toTensors(tf, layers), bag.activation, inputs).at(-1)!;
        outputs.dataSync().forEach((output, at) => {
          means[start + at] += output / bag.members.length;
        });
      }
    });
  }
  return means;
}
