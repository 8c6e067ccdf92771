import type { Tensor2D } from '@tensorflow/tfjs-core';
import type { Row } from '../models/kind';
import type { TensorFlow } from '../models/network/backend';
import type { Bag } from '../models/network/perceptron';
import { activateAll, forward, stackRows, toTensors } from '../models/network/tensors';
import type { TensorLayer } from '../models/network/tensors';
import type { Game } from './kernel-shap';

/** Bounds the memory that the rows' parts of the first layer take. */
const rowsAtOnce = 64;

/** A row's part of the first layer's sums: from the features in each mask, and from all the others. */
function splitSums(
  tf: TensorFlow,
  { weights }: TensorLayer,
  masks: Tensor2D,
  row: Row
): Tensor2D[] {
  return tf.tidy(() => {
    const inside = tf.matMul<Tensor2D>(masks, tf.mul(weights, tf.tensor2d(row, [row.length, 1])));
    return [inside, tf.sub<Tensor2D>(tf.matMul(stackRows(tf, [row]), weights), inside)];
  });
}

/**
 * KernelSHAP's game for networks, which never builds a mixed row. The first layer is most of the
 * work and is linear, so its sums are the row's part plus the background's part: each is found once,
 * rather than for every pairing of the two, and a mask's complement comes by subtraction.
 */
export function networkGame(tf: TensorFlow, { members, activation }: Bag): Game {
  return (rows, masks, background) => {
    const worths = rows.map(() => new Float64Array(masks.length));

    function addOutputs(
      rest: TensorLayer[],
      sums: Tensor2D,
      into: Float64Array,
      side: number,
      weight: number
    ) {
      const outputs = forward(tf, rest, activation, activateAll(tf, activation, sums));
      const values = outputs.at(-1)!.dataSync();
      for (let pair = 0; pair < values.length; pair++)
        into[2 * pair + side] += weight * values[pair];
    }

    function play([first, ...rest]: TensorLayer[], start: number): void {
      const firstOfPairs = stackRows(
        tf,
        masks.filter((_, at) => at % 2 === 0)
      );
      const rowParts = rows
        .slice(start, start + rowsAtOnce)
        .map((row) =>
          splitSums(tf, first, firstOfPairs, row).map((part) => tf.add(part, first.bias))
        );
      for (const [at, reference] of background.rows.entries()) {
        const weight = background.weights[at] / members.length;
        const parts = splitSums(tf, first, firstOfPairs, reference);
        for (const [row, own] of rowParts.entries()) {
          for (const side of [0, 1]) {
            tf.tidy(() =>
              addOutputs(
                rest,
                tf.add(own[side], parts[1 - side]),
                worths[start + row],
                side,
                weight
              )
            );
          }
        }
        tf.dispose(parts);
      }
    }

    for (const member of members) {
      for (let start = 0; start < rows.length; start += rowsAtOnce) {
        tf.tidy(() => play(toTensors(tf, member), start));
      }
    }
    return worths;
  };
}
