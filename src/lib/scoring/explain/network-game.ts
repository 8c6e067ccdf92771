import type { Rank, Tensor2D } from '@tensorflow/tfjs-core';
import type { Row } from '../models/kind';
import type { TensorFlow } from '../models/network/backend';
import { activations, type Bag, type Layer } from '../models/network/perceptron';
import { bend, forward, stackRows, toTensors } from '../models/network/tensors';
import type { TensorLayer } from '../models/network/tensors';
import type { Game } from './kernel-shap';

/** Bounds the memory that the rows' parts of the first layer take. */
const rowsAtOnce = 64;
/** With fewer mixed rows than this in a tensor, starting each operation is a large part of its cost. */
const mixesAtOnce = 4096;

/** A row's part of the first layer's sums: from the features in each mask, and from all the others. */
function splitSums(
  tf: TensorFlow,
  { weights }: TensorLayer,
  masks: Tensor2D,
  row: Row
): Tensor2D[] {
  const inside = tf.matMul<Tensor2D>(masks, tf.mul(weights, tf.tensor2d(row, [row.length, 1])));
  return [inside, tf.sub<Tensor2D>(tf.matMul(stackRows(tf, [row]), weights), inside)];
}

/** For each weight in turn, `outputs` has the first mask of every pair, and then every complement. */
function addWorths(worths: Float64Array, outputs: ArrayLike<number>, weights: number[]): void {
  const pairs = worths.length / 2;
  weights.forEach((weight, at) => {
    for (let pair = 0, place = 2 * pairs * at; pair < pairs; pair++, place++) {
      worths[2 * pair] += weight * outputs[place];
      worths[2 * pair + 1] += weight * outputs[pairs + place];
    }
  });
}

/** Each activation's gain is moved into the next layer's weights, which saves a pass over every unit. */
function absorbGain([first, ...rest]: Layer[], gain: number): Layer[] {
  return [
    first,
    ...rest.map(({ weights, bias }) => ({ weights: weights.map((weight) => gain * weight), bias }))
  ];
}

/**
 * KernelSHAP's game for networks, which never builds a mixed row. The first layer is most of the
 * work and is linear, so its sums are the row's part plus the background's part: each is found once,
 * rather than for every pairing of the two, and a mask's complement comes by subtraction.
 */
export function networkGame(tf: TensorFlow, { members, activation }: Bag): Game {
  return (rows, masks, background) => {
    const worths = rows.map(() => new Float64Array(masks.length));
    const shares = background.weights.map((weight) => weight / members.length);
    const together = Math.max(1, Math.floor(mixesAtOnce / masks.length));

    function play([first, ...rest]: TensorLayer[], firstOfPairs: Tensor2D, start: number): void {
      const partsOf = (row: Row) => splitSums(tf, first, firstOfPairs, row);
      const rowParts = rows
        .slice(start, start + rowsAtOnce)
        .map((row) => tf.tidy(() => tf.add(tf.concat(partsOf(row)), first.bias)));
      for (let at = 0; at < background.rows.length; at += together) {
        const references = background.rows.slice(at, at + together);
        const weights = shares.slice(at, at + together);
        const filling = tf.tidy(() =>
          tf.reshape(tf.concat(references.flatMap((reference) => partsOf(reference).reverse())), [
            references.length,
            masks.length,
            -1
          ])
        );
        for (const [row, own] of rowParts.entries()) {
          tf.tidy(() => {
            const sums = tf.reshape<Rank.R2>(tf.add(own, filling), [-1, first.bias.size]);
            const outputs = forward(tf, rest, activation, bend(tf, activation, sums), bend);
            addWorths(worths[start + row], outputs.at(-1)!.dataSync(), weights);
          });
        }
        filling.dispose();
      }
    }

    tf.tidy(() => {
      const firstOfPairs = stackRows(
        tf,
        masks.filter((_, at) => at % 2 === 0)
      );
      for (const member of members) {
        const layers = absorbGain(member, activations[activation].gain);
        for (let start = 0; start < rows.length; start += rowsAtOnce) {
          tf.tidy(() => play(toTensors(tf, layers), firstOfPairs, start));
        }
      }
    });
    return worths;
  };
}
