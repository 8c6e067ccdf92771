/**
 * Numbers the different hashes from 0, in the order in which they first come, and gives the number of
 * each. A table of our own takes a fraction of the time of a `Map`.
 */
export function numberDistinct(hashes: Int32Array): { numbers: Int32Array; count: number } {
  const mask = 2 ** Math.ceil(Math.log2(2 * hashes.length + 1)) - 1;
  // Each slot holds one more than the place where its hash first came.
  const slots = new Int32Array(mask + 1);
  const numbers = new Int32Array(hashes.length);
  let count = 0;
  for (let at = 0; at < hashes.length; at++) {
    let slot = hashes[at] & mask;
    while (slots[slot] > 0 && hashes[slots[slot] - 1] !== hashes[at]) slot = (slot + 1) & mask;
    slots[slot] ||= at + 1;
    numbers[at] = slots[slot] > at ? count++ : numbers[slots[slot] - 1];
  }
  return { numbers, count };
}
