import type { Tensor2D } from '@tensorflow/tfjs-core';
import { findIndex } from '../../indices/catalogue';
import { seededRandom, shuffled } from '../../random';
import { mean, standardDeviation } from '../../statistics';
import type { Fit, Lesson } from '../kind';
import { signsOf } from '../signs';
import type { TensorFlow } from './backend';
import { Optimiser } from './optimiser';
import { predictBag, traceSums, type Activation, type Bag, type Layer } from './perceptron';
import type { Settings } from './settings';
import { forward, slopesOf, stackRows, toTensors } from './tensors';
import { separateMembers, wireBag, type WiredLayer } from './wiring';

export const foldCount = 5;
/** Table 1's penalties suit about this many rows. Fewer need more. */
const paperRowCount = 1250;

interface Batch {
  inputs: Tensor2D;
  /** WebAssembly multiplies quickly only when nothing is transposed on the way. */
  transposed: Tensor2D;
  targets: number[];
  /** For each row, the member that does not learn from it. */
  folds: number[];
}

export interface BagFit extends Fit<Bag> {
  /** How many epochs the kept weights had been trained for. */
  epochs: number;
}

/** The slope of each member's mean squared error on its own rows, and the error on the others. */
function findGradients(tf: TensorFlow, joined: Layer[], activation: Activation, batch: Batch) {
  const layers = toTensors(tf, joined);
  const outputs = forward(tf, layers, activation, batch.inputs);
  const [rowCount, memberCount] = outputs.at(-1)!.shape;
  const errors = Float32Array.from(outputs.at(-1)!.dataSync());
  let heldOutError = 0;
  for (let at = 0; at < errors.length; at++) {
    const row = Math.floor(at / memberCount);
    const error = errors[at] - batch.targets[row];
    const isHeldOut = at % memberCount === batch.folds[row];
    if (isHeldOut) heldOutError += error * error;
    errors[at] = isHeldOut ? 0 : (2 * error * memberCount) / (rowCount * (memberCount - 1));
  }

  const ones = tf.ones([1, rowCount]);
  const gradients: Layer[] = [];
  let blame = tf.tensor2d(errors, [rowCount, memberCount]);
  for (let at = layers.length - 1; at >= 0; at--) {
    const inputs = at ? tf.transpose(outputs[at]) : batch.transposed;
    gradients[at] = {
      weights: tf.matMul(inputs, blame).dataSync<'float32'>(),
      bias: tf.matMul(ones, blame).dataSync<'float32'>()
    };
    if (at === 0) break;
    const passed = tf.matMul(blame, tf.transpose(layers[at].weights));
    blame = tf.mul(passed, slopesOf(tf, activation, outputs[at]));
  }
  return { gradients, heldOutError };
}

function makeOptimisers(layers: WiredLayer[], settings: Settings, rowCount: number) {
  const strength = Math.sqrt(paperRowCount / rowCount);
  return layers.map(({ weights, bias, live, signs }, depth) => {
    // L1 is there to choose among the inputs. On every layer, it silences a deep network.
    const penalties = { l1: depth ? 0 : settings.l1 * strength, l2: settings.l2 * strength };
    const all = { live: Int32Array.from(bias.keys()), signs: new Int8Array(bias.length) };
    return {
      weights: new Optimiser({ values: weights, live, signs, ...penalties }, settings),
      bias: new Optimiser({ values: bias, ...all, l1: 0, l2: 0 }, settings)
    };
  });
}

/** Trains in place, and returns a copy of the weights whose held-out error was lowest. */
function descend(
  tf: TensorFlow,
  layers: WiredLayer[],
  batches: Batch[],
  settings: Settings,
  mostEpochs: number
): { layers: Layer[]; epochs: number } {
  const rowCount = batches.reduce((count, batch) => count + batch.targets.length, 0);
  const optimisers = makeOptimisers(layers, settings, rowCount);
  const copy = () =>
    layers.map(({ weights, bias }) => ({ weights: weights.slice(), bias: bias.slice() }));
  const patience = Math.ceil(mostEpochs * 0.4);
  let best = { layers: copy(), epochs: 0, error: Infinity };
  for (let epoch = 0; epoch < mostEpochs && epoch - best.epochs <= patience; epoch++) {
    // Held-out rows ride along in each batch, so an epoch measures the weights that it began with.
    const candidate = { layers: copy(), epochs: epoch, error: 0 };
    for (const [at, batch] of batches.entries()) {
      const rate = settings.learningRate * (1 - (epoch + at / batches.length) / mostEpochs);
      tf.tidy(() => {
        const { gradients, heldOutError } = findGradients(tf, layers, settings.activation, batch);
        candidate.error += heldOutError;
        for (const [depth, { weights, bias }] of gradients.entries()) {
          optimisers[depth].weights.step(weights, rate);
          optimisers[depth].bias.step(bias, rate);
        }
      });
    }
    if (!Number.isFinite(candidate.error)) break;
    if (candidate.error < best.error) best = candidate;
  }
  return best;
}

/**
 * A feature that sums up learned phrases or key points is worth many indices, and with few marks
 * would be lost among hundreds of them. Training sees it magnified.
 */
function emphasisOf({ names }: Lesson): number[] {
  const hasIndices = names.some(findIndex);
  return names.map((name) => (hasIndices && !findIndex(name) ? 4 : 1));
}

/** Five networks, each trained on four folds and stopped early by its error on the fifth. */
export function trainBag(
  tf: TensorFlow,
  lesson: Lesson,
  settings: Settings,
  mostEpochs: number
): BagFit {
  const { rows, marks } = lesson;
  const random = seededRandom(lesson.seed);
  const [centre, spread] = [mean(marks), standardDeviation(marks)];
  const memberCount = Math.min(foldCount, rows.length);
  const order = shuffled([...rows.keys()], random);
  const folds: number[] = [];
  for (const [at, row] of order.entries()) folds[row] = at % memberCount;

  const batchCount = Math.ceil(rows.length / settings.batchSize);
  const edge = (batch: number) => Math.round((batch * rows.length) / batchCount);
  const emphasis = emphasisOf(lesson);
  const wired = wireBag(settings, signsOf(lesson), memberCount, random);
  // Each member starts by giving a typical text the mean mark, so no steps are spent on getting there.
  const offsets = traceSums(wired, settings.activation, new Float32Array(emphasis.length)).at(-1)!;
  wired.at(-1)!.bias.set(offsets.map((offset) => -offset));
  const batches = Array.from({ length: batchCount }, (_, batch): Batch => {
    const chosen = order.slice(edge(batch), edge(batch + 1));
    const inputs = stackRows(
      tf,
      chosen.map((row) => rows[row].map((value, at) => value * emphasis[at]))
    );
    return {
      inputs,
      transposed: tf.transpose(inputs),
      targets: chosen.map((row) => (marks[row] - centre) / (spread || 1)),
      folds: chosen.map((row) => folds[row])
    };
  });
  const { layers, epochs } = descend(tf, wired, batches, settings, mostEpochs);
  tf.dispose(batches.flatMap(({ inputs, transposed }) => [inputs, transposed]));

  // Folding the scalings into the outer layers leaves a network that takes rows and gives marks.
  const [first, output] = [layers[0], layers.at(-1)!];
  first.weights = first.weights.map(
    (weight, at) => weight * emphasis[Math.floor(at / first.bias.length)]
  );
  output.weights = output.weights.map((weight) => weight * spread);
  output.bias = output.bias.map((bias) => centre + bias * spread);
  const model = { activation: settings.activation, members: separateMembers(layers) };
  const unseen = Float64Array.from(rows, (row, at) =>
    predictBag({ ...model, members: [model.members[folds[at]]] }, row)
  );
  return { model, unseen, epochs };
}
