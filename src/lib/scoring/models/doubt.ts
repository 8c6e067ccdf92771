import { z } from 'zod';
import { isMiss, missTolerance } from '../agreement/miss';
import { levelsOf, type Scale } from '../scale';
import { clamp, dot } from '../statistics';
import type { TaskKind } from '../task';
import type { ParsedText } from '../text/types';
import type { Calibration } from './marker';
import { chanceUpTo, logistic, scatterAt } from './scatter';
import { learnWordRisks, riskOf, wordRisksSchema } from './word-risks';

/** Corrects the doubt that a raw mark gives, by a logistic regression on it and on the answer's words. */
export const secondLookSchema = z.object({ risks: wordRisksSchema, weights: z.array(z.number()) });
export type SecondLook = z.output<typeof secondLookSchema>;

/** What a doubt turns on, beside the raw mark. */
export interface DoubtedText {
  wordCount: number;
  analysis?: ParsedText;
}

/** Fewer marks say too little about single words. */
const fewestForSecondLook = 100;
/** The weights that leave a doubt as it is, and how firmly they are held there. */
const unchanged = [0, 1, 0];
const pull = 2;
const sweeps = 25;

export function levelOf({ cutPoints }: Calibration, raw: number): number {
  return cutPoints.filter((cut) => raw >= cut).length;
}

/** The chance of a miss, from how people's scores scatter about a raw mark. */
function firstDoubt(
  taskKind: TaskKind,
  scale: Scale,
  calibration: Calibration,
  raw: number,
  wordCount = calibration.widening.typicalWords
): number {
  const scatter = scatterAt(calibration.scatter, calibration.widening, wordCount);
  const level = levelOf(calibration, raw);
  const tolerated = Math.round(missTolerance(taskKind, scale) / scale.step);
  const tooLow = chanceUpTo(scatter, level - tolerated - 1, raw);
  return tooLow + 1 - chanceUpTo(scatter, level + tolerated, raw);
}

/** Near an even chance, log odds rise four times as fast as the chance does. */
function signsOf(doubt: number, risk: number): number[] {
  const bounded = clamp(doubt, 1e-3, 1 - 1e-3);
  return [1, Math.log(bounded / (1 - bounded)), 4 * (risk - doubt)];
}

/** The chance that a person's score is a miss away from the one that this raw mark comes to. */
export function doubtOf(
  taskKind: TaskKind,
  scale: Scale,
  calibration: Calibration,
  raw: number,
  text?: DoubtedText
): number {
  const doubt = firstDoubt(taskKind, scale, calibration, raw, text?.wordCount);
  const { secondLook } = calibration;
  if (!secondLook || !text?.analysis) return doubt;
  const risk = riskOf(secondLook.risks, text.analysis, levelOf(calibration, raw));
  return logistic(dot(signsOf(doubt, risk), secondLook.weights));
}

/** By Newton's steps on one weight at a time, each kept short so that none overshoots. */
function fitLogistic(rows: number[][], misses: number[]): number[] {
  const weights = [...unchanged];
  for (let step = 0; step < sweeps * weights.length; step++) {
    const own = step % weights.length;
    let [slope, bend] = [pull * (unchanged[own] - weights[own]), pull];
    rows.forEach((signs, at) => {
      const chance = logistic(dot(signs, weights));
      slope += (misses[at] - chance) * signs[own];
      bend += chance * (1 - chance) * signs[own] ** 2;
    });
    weights[own] += clamp(slope / bend, -0.5, 0.5);
  }
  return weights;
}

/**
 * Learns what all kinds of marker share, and gives a function that adds a second look to one kind's
 * calibration from its unseen outputs. Essays have none: their marks do not turn on single words.
 */
export function prepareSecondLook(
  taskKind: TaskKind,
  scale: Scale,
  texts: ParsedText[],
  marks: Float64Array
): (calibration: Calibration, unseen: Float64Array) => Calibration {
  if (taskKind === 'essay' || texts.length < fewestForSecondLook) return (plain) => plain;
  const missesByLevel = levelsOf(scale).map((score) =>
    Array.from(marks, (mark) => Number(isMiss(taskKind, scale, mark, score)))
  );
  const learned = learnWordRisks(texts, missesByLevel);
  return (calibration, unseen) => {
    const raws = Array.from(unseen, (output) => calibration.shift + calibration.stretch * output);
    const levels = raws.map((raw) => levelOf(calibration, raw));
    const rows = raws.map((raw, at) =>
      signsOf(
        firstDoubt(taskKind, scale, calibration, raw, texts[at].words.length),
        learned.unseen[levels[at]][at]
      )
    );
    const misses = levels.map((level, at) => missesByLevel[level][at]);
    const secondLook = { risks: learned.risks, weights: fitLogistic(rows, misses) };
    return { ...calibration, secondLook };
  };
}
