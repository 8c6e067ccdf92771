import type { Lesson } from './kind';

const signs = { helps: 1, hurts: -1 };

/** For each feature: 1 if it may only help, -1 if it may only hurt, and 0 if it is free. */
export function signsOf({ directions }: Pick<Lesson, 'directions'>): Int8Array {
  return Int8Array.from(directions, (direction) => (direction ? signs[direction] : 0));
}
