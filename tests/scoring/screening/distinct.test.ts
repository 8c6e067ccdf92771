import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberDistinct } from '../../../src/lib/scoring/screening/distinct';

test('hashes are numbered in the order in which they first come', () => {
  // Multiples of 64 all want the same slot.
  const hash = fc.oneof(
    fc.integer(),
    fc.integer({ min: -4, max: 4 }).map((small) => 64 * small)
  );
  const agreesWithSet = (hashes: number[]): void => {
    const distinct = [...new Set(hashes)];
    const { numbers, count } = numberDistinct(Int32Array.from(hashes));
    expect(count).toBe(distinct.length);
    expect([...numbers]).toEqual(hashes.map((one) => distinct.indexOf(one)));
  };
  fc.assert(fc.property(fc.array(hash, { size: 'medium' }), agreesWithSet), { seed: 1 });
});
