import type { Numbers } from '../../statistics';
import type { Settings } from './settings';

export interface Parameters {
  values: Float32Array;
  /** The positions that may change, and the sign that each must keep, or 0. */
  live: Int32Array;
  signs: Int8Array;
  l1: number;
  l2: number;
}

export type Optimiser = (gradient: Numbers, learningRate: number) => void;

const [firstDecay, secondDecay] = [0.9, 0.999];

/**
 * Adam, Adamax or descent with momentum, changing `values` in place. The penalties and the signs
 * that guidance demands are applied in the same pass, which as tensors would take a dozen.
 */
export function makeOptimiser(parameters: Parameters, settings: Settings): Optimiser {
  const { values, live, signs, l1, l2 } = parameters;
  const { optimiser, momentum } = settings;
  const [isPlain, isAdam] = [optimiser === 'sgd', optimiser === 'adam'];
  const first = new Float64Array(live.length);
  const second = new Float64Array(live.length);
  let steps = 0;
  return (gradient, learningRate) => {
    steps++;
    const firstScale = 1 / (1 - firstDecay ** steps);
    const secondScale = 1 / (1 - secondDecay ** steps);
    for (let at = 0; at < live.length; at++) {
      const value = values[live[at]];
      const slope = gradient[live[at]] + 2 * l2 * value + l1 * Math.sign(value);
      let step: number;
      if (isPlain) {
        step = first[at] = momentum * first[at] + slope;
      } else {
        first[at] += (1 - firstDecay) * (slope - first[at]);
        second[at] = isAdam
          ? second[at] + (1 - secondDecay) * (slope * slope - second[at])
          : Math.max(secondDecay * second[at], Math.abs(slope));
        const size = isAdam ? Math.sqrt(second[at] * secondScale) : second[at];
        step = (first[at] * firstScale) / (size + 1e-7);
      }
      const next = value - learningRate * step;
      values[live[at]] = signs[at] * next < 0 ? 0 : next;
    }
  };
}
