import { additive, type LessonWithCurves } from './additive/kind';
import { blendOf, type LessonWithFits } from './blend';
import type { Kind } from './kind';
import { network } from './network/kind';
import { trees } from './trees/kind';
import { hirableKinds, type MarkerKind } from './types';
import { commonest, length } from './yardsticks';

/** The kinds that learn from features by themselves. A new kind is a line here. */
const learners = { additive, trees, network };

type AnyKind = Kind<unknown, LessonWithCurves & LessonWithFits>;

const kinds: Record<MarkerKind, AnyKind> = {
  ...learners,
  blend: blendOf(learners),
  commonest,
  length
};

export const learnerNames = Object.keys(learners) as (keyof typeof learners)[];

/** These take long enough that they are trained, and join a blend, only when asked for by name. */
export const slowKinds: MarkerKind[] = ['network'];

/** What is trained when no kind is asked for. */
export const quickKinds = hirableKinds.filter((kind) => !slowKinds.includes(kind));

export function kindNamed(name: MarkerKind): AnyKind {
  return kinds[name];
}
