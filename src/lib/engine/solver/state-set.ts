const FIRST_CAPACITY = 8;

/** Distinct values of some slots, each with an item. Rows are packed, and found by hashing. */
export class StateSet<Item> {
  readonly slots: readonly number[];
  readonly items: Item[] = [];
  #rows: number[] = [];
  #hashes: number[] = [];
  /** Open addressing. An entry is a row's number plus 1, or 0 where empty. */
  #buckets = new Int32Array(FIRST_CAPACITY);

  constructor(slots: readonly number[]) {
    this.slots = slots;
  }

  get size(): number {
    return this.#hashes.length;
  }

  /** The number of the row that holds `state`. A new row has no item yet. */
  intern(state: Float64Array): number {
    const { slots } = this;
    let hash = 0;
    for (const slot of slots) {
      const value = state[slot]!;
      // The second term tells fractions apart.
      hash = Math.imul(hash ^ (value | 0) ^ ((value * 0x9e3779b1) | 0), 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    const mask = this.#buckets.length - 1;
    let bucket = hash & mask;
    for (let entry = this.#buckets[bucket]!; entry !== 0; entry = this.#buckets[bucket]!) {
      if (this.#hashes[entry - 1] === hash && this.#holds(entry - 1, state)) return entry - 1;
      bucket = (bucket + 1) & mask;
    }
    for (const slot of slots) this.#rows.push(state[slot]!);
    this.#buckets[bucket] = this.#hashes.push(hash);
    if (this.size * 2 > mask) this.#grow();
    return this.size - 1;
  }

  load(row: number, state: Float64Array): void {
    const { slots } = this;
    const start = row * slots.length;
    for (let index = 0; index < slots.length; index++)
      state[slots[index]!] = this.#rows[start + index]!;
  }

  #holds(row: number, state: Float64Array): boolean {
    const { slots } = this;
    const start = row * slots.length;
    for (let index = 0; index < slots.length; index++) {
      if (this.#rows[start + index] !== state[slots[index]!]) return false;
    }
    return true;
  }

  #grow(): void {
    const buckets = new Int32Array(this.#buckets.length * 4);
    const mask = buckets.length - 1;
    this.#hashes.forEach((hash, row) => {
      let bucket = hash & mask;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = row + 1;
    });
    this.#buckets = buckets;
  }
}
