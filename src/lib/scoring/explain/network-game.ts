import type { Tensor2D } from '@tensorflow/tfjs-core';
import type { TensorFlow } from '../models/network/backend';
import type { Bag } from '../models/network/perceptron';
import { activateAll, forward, stackRows, toTensors } from '../models/network/tensors';
import type { Game } from './kernel-shap';

/** Bounds the memory that the rows' halves of the first layer take. */
const rowsAtOnce = 64;

/**
 * KernelSHAP's game for networks, which never builds a mixed row. The first layer is most of the
 * work and is linear, so its sums are the row's part plus the background's part: each is found once,
 * rather than once for every pairing of the two.
 */
export function networkGame(tf: TensorFlow, { members, activation }: Bag): Game {
  return (rows, masks, background) => {
    const worths = rows.map(() => new Float64Array(masks.length));
    for (const member of members) {
      for (let start = 0; start < rows.length; start += rowsAtOnce) {
        tf.tidy(() => {
          const [first, ...rest] = toTensors(tf, member);
          const known = stackRows(tf, masks);
          const hidden = tf.sub(1, known);
          const weightsFor = (row: Float32Array) =>
            tf.mul(first.weights, tf.tensor2d(row, [row.length, 1]));
          const rowParts = rows
            .slice(start, start + rowsAtOnce)
            .map((row) => tf.matMul(known, weightsFor(row)));

          for (const [at, reference] of background.rows.entries()) {
            const weight = background.weights[at] / members.length;
            const part = tf.tidy(() =>
              tf.fused.matMul({ a: hidden, b: weightsFor(reference), bias: first.bias })
            );
            for (const [row, rowPart] of rowParts.entries()) {
              const outputs = tf.tidy(() => {
                const units = activateAll(tf, activation, tf.add<Tensor2D>(rowPart, part));
                return forward(tf, rest, activation, units).at(-1)!.dataSync();
              });
              const totals = worths[start + row];
              for (let mask = 0; mask < totals.length; mask++)
                totals[mask] += weight * outputs[mask];
            }
            part.dispose();
          }
        });
      }
    }
    return worths;
  };
}
