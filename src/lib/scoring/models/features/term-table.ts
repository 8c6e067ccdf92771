/** Numbers 32-bit hashes in the order that they arrive. Several times as fast as a Map. */
export class TermTable {
  readonly terms: number[] = [];
  /** Pairs of a term and its number plus one, so that 0 is an empty slot. */
  private slots = new Int32Array(2048);

  constructor(terms: Iterable<number> = []) {
    for (const term of terms) this.add(term);
  }

  private slotOf(term: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = ((Math.imul(term, 0x9e3779b1) >>> 7) << 1) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== term) slot = (slot + 2) & mask;
    return slot;
  }

  /** The term's number, or -1. */
  find(term: number): number {
    return this.slots[this.slotOf(term | 0) + 1] - 1;
  }

  add(term: number): number {
    const found = this.find(term);
    if (found >= 0) return found;
    this.terms.push(term | 0);
    if (this.terms.length * 4 <= this.slots.length) this.place(this.terms.length - 1);
    else {
      this.slots = new Int32Array(this.slots.length * 4);
      this.terms.forEach((_, number) => this.place(number));
    }
    return this.terms.length - 1;
  }

  private place(number: number): void {
    const slot = this.slotOf(this.terms[number]);
    this.slots[slot] = this.terms[number];
    this.slots[slot + 1] = number + 1;
  }
}
