import type { Settings } from './settings';

export interface Parameters {
  values: Float32Array;
  /** The positions that may change, and the sign that each must keep, or 0. */
  live: Int32Array;
  signs: Int8Array;
  l1: number;
  l2: number;
}

/**
 * Adam, Adamax or descent with momentum, changing `values` in place. The penalties and the signs
 * that guidance demands are applied in the same pass, which as tensors would take a dozen.
 */
export class Optimiser {
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  private steps = 0;

  constructor(
    private readonly parameters: Parameters,
    private readonly settings: Settings
  ) {
    this.first = new Float64Array(parameters.live.length);
    this.second = new Float64Array(parameters.live.length);
  }

  step(gradient: Float32Array, learningRate: number): void {
    const { first, second } = this;
    const { values, live, signs, l1, l2 } = this.parameters;
    const isPlain = this.settings.optimiser === 'sgd';
    const isAdam = this.settings.optimiser === 'adam';
    const steps = ++this.steps;
    const decay = isPlain ? this.settings.momentum : 0.9;
    const secondDecay = 0.999;
    let rate = learningRate;
    if (!isPlain) rate *= (1 - decay) / (1 - decay ** steps);
    if (isAdam) rate *= Math.sqrt((1 - secondDecay ** steps) / (1 - secondDecay));

    for (let at = 0; at < live.length; at++) {
      const position = live[at];
      const value = values[position];
      // Signs are found by arithmetic, as the processor would guess half of the branches wrongly.
      const slope = gradient[position] + value * (2 * l2 + l1 / (Math.abs(value) + 1e-12));
      let move = (first[at] = decay * first[at] + slope);
      if (isAdam) {
        move /= Math.sqrt((second[at] = secondDecay * second[at] + slope * slope)) + 1e-8;
      } else if (!isPlain) {
        move /= (second[at] = Math.max(secondDecay * second[at], Math.abs(slope))) + 1e-8;
      }
      const next = value - rate * move;
      values[position] = signs[at] === 0 ? next : (next + signs[at] * Math.abs(next)) / 2;
    }
  }
}
