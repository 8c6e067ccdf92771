import { z } from 'zod';
import type { Random } from '../../random';
import { activationNames } from './perceptron';

const weightStarts = [
  'glorot-normal',
  'glorot-uniform',
  'he-normal',
  'lecun-uniform',
  'random-normal',
  'random-uniform'
] as const;
const biasStarts = ['zeros', 'ones', 'random-normal', 'random-uniform'] as const;
const optimisers = ['adam', 'adamax', 'sgd'] as const;
export const depths = [2, 3, 4, 5, 6];

export const settingsSchema = z.object({
  /** The width of each hidden layer. */
  hidden: z.array(z.int().positive()),
  activation: z.enum(activationNames),
  optimiser: z.enum(optimisers),
  learningRate: z.number(),
  /** For `sgd` alone. */
  momentum: z.number(),
  l1: z.number(),
  l2: z.number(),
  batchSize: z.int().positive(),
  weightStart: z.enum(weightStarts),
  biasStart: z.enum(biasStarts)
});

export type Settings = z.output<typeof settingsSchema>;

/** Widths that change by a constant factor from the first hidden layer to the last. */
function taper(first: number, last: number, depth: number): number[] {
  return Array.from({ length: depth }, (_, at) =>
    Math.round(first * (last / first) ** (at / (depth - 1)))
  );
}

/** A point in the search space that trains well on most tasks. Every search begins here. */
export function soundSettings(depth = 2): Settings {
  return {
    hidden: taper(32, 8, depth),
    activation: 'elu',
    optimiser: 'adam',
    learningRate: 0.005,
    momentum: 0.9,
    l1: 0.0125,
    l2: 0.0025,
    batchSize: 128,
    weightStart: 'glorot-uniform',
    // Units start on the straight part of ELU, and bend only where the marks call for it.
    biasStart: 'ones'
  };
}

/** A random point in the space of Kumar and Boulanger (2020), Table 1. */
export function drawSettings(random: Random, depth?: number): Settings {
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const oneOfEleven = (first: number, step: number): number =>
    Number((first + step * Math.floor(random() * 11)).toFixed(4));
  return {
    hidden: taper(pick([32, 64, 96, 128, 256]), pick([4, 8, 16, 32]), depth ?? pick(depths)),
    activation: pick(activationNames),
    optimiser: pick(optimisers),
    learningRate: oneOfEleven(0.005, 0.001),
    momentum: oneOfEleven(0, 0.1),
    l1: oneOfEleven(0.0025, 0.001),
    l2: oneOfEleven(0.0025, 0.001),
    batchSize: pick([64, 128, 256]),
    weightStart: pick(weightStarts),
    biasStart: pick(biasStarts)
  };
}
