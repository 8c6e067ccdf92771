import type { Direction } from '../indices/types';
import type { Lesson } from './kind';

const signs = { helps: 1, hurts: -1 };

/** 1 for a feature that may only help, -1 if it may only hurt, and 0 if it is free. */
export function signOf(direction: Direction | null | undefined): number {
  return direction ? signs[direction] : 0;
}

export function signsOf({ directions }: Pick<Lesson, 'directions'>): Int8Array {
  return Int8Array.from(directions, signOf);
}
