/*
 * A bag's members are trained as one wide network in which no member connects to another, because
 * a few large tensor operations cost far less than many small ones.
 *
 * Guidance holds by construction. Half of each hidden layer is guided. A guided input reaches only
 * guided units, by weights of its own sign; a guided unit reaches only guided units and the output,
 * by weights that are never negative; and no activation ever falls. Every path from a guided input
 * to the mark therefore runs the way that the teacher asked. Free inputs reach every unit.
 */
import { randomNormal, type Random } from '../../random';
import { inputCount, type Layer } from './perceptron';
import type { Settings } from './settings';

export interface WiredLayer extends Layer {
  /** The positions in `weights` that may be other than zero. */
  live: Int32Array;
  /** For each of those: 1 if it may never be negative, -1 if never positive, and else 0. */
  signs: Int8Array;
}

/** Few marks cannot train away a large random start on hundreds of inputs. */
const firstLayerStart = 0.1;

function deviationOf(start: Settings['weightStart'], inputs: number, units: number): number {
  if (start.startsWith('glorot')) return Math.sqrt(2 / (inputs + units));
  if (start.startsWith('random')) return start === 'random-normal' ? 0.05 : 0.05 / Math.sqrt(3);
  return Math.sqrt((start === 'he-normal' ? 2 : 1) / inputs);
}

function drawerOf(start: Settings['weightStart'], inputs: number, units: number, random: Random) {
  const deviation = deviationOf(start, inputs, units);
  if (start.endsWith('normal')) return () => deviation * randomNormal(random);
  return () => deviation * Math.sqrt(3) * (2 * random() - 1);
}

function drawBias(start: Settings['biasStart'], random: Random): number {
  if (start === 'zeros' || start === 'ones') return Number(start === 'ones');
  return drawerOf(start, 1, 1, random)();
}

/** `inputSigns` holds 1 for an input that may only help, -1 for one that may only hurt, else 0. */
export function wireBag(
  settings: Settings,
  inputSigns: Int8Array,
  memberCount: number,
  random: Random
): WiredLayer[] {
  const isGuided = inputSigns.some((sign) => sign !== 0);
  let below = inputSigns;
  return [...settings.hidden, 1].map((width, depth) => {
    const unitSigns = new Int8Array(width).map((_, unit) => Number(isGuided && unit < width / 2));
    const joinedWidth = width * memberCount;
    const weights = new Float32Array(below.length * (depth ? memberCount : 1) * joinedWidth);
    const draw = drawerOf(settings.weightStart, below.length, width, random);
    const live: number[] = [];
    const signs: number[] = [];
    for (let member = 0; member < memberCount; member++) {
      for (const [input, sign] of below.entries()) {
        const start = ((depth ? member * below.length : 0) + input) * joinedWidth + member * width;
        for (let unit = 0; unit < width; unit++) {
          if (sign && !unitSigns[unit]) continue;
          const drawn = draw();
          // Weights of one sign add up rather than cancel, so they start smaller.
          const weight = sign ? (sign * Math.abs(drawn)) / Math.sqrt(below.length / 4 + 1) : drawn;
          weights[start + unit] = depth ? weight : weight * firstLayerStart;
          live.push(start + unit);
          signs.push(sign);
        }
      }
    }
    below = unitSigns;
    const isOutput = depth === settings.hidden.length;
    const bias = new Float32Array(joinedWidth).map(() =>
      isOutput ? 0 : drawBias(settings.biasStart, random)
    );
    return { weights, bias, live: Int32Array.from(live), signs: Int8Array.from(signs) };
  });
}

/** Takes the wide network apart into its members. */
export function separateMembers(joined: Layer[]): Layer[][] {
  const memberCount = joined.at(-1)!.bias.length;
  return Array.from({ length: memberCount }, (_, member) =>
    joined.map((layer, depth) => {
      const width = layer.bias.length / memberCount;
      const inputs = inputCount(layer) / (depth ? memberCount : 1);
      const weights = new Float32Array(inputs * width);
      for (let input = 0; input < inputs; input++) {
        const start = ((depth ? member * inputs : 0) + input) * layer.bias.length + member * width;
        weights.set(layer.weights.subarray(start, start + width), input * width);
      }
      return { weights, bias: layer.bias.slice(member * width, (member + 1) * width) };
    })
  );
}
