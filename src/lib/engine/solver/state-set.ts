import type { Effort } from './effort.ts';

const FIRST_CAPACITY = 16;
/** Below this a set grows fourfold, since making an array costs more than its size. */
const SMALL = 4096;
const SLOTS_TO_A_STEP = 3;
const ROWS_IN_A_CACHE = 30_000;
const MAX_WORK_TO_FIND = 12;
const BYTES_FOR_AN_ITEM = 12;

/** Distinct values of some slots, each with an item. Rows are packed, and found by hashing. */
export class StateSet<Item> {
  readonly slots: readonly number[];
  readonly items: Item[] = [];
  size = 0;
  /** What a search costs beyond a step: more for wide rows, and once the set has outgrown the processor's caches. */
  workToFind: number;
  /** Row after row. It takes half the room until a value needs more than 32 bits. */
  values: Int32Array | Float64Array = new Int32Array(FIRST_CAPACITY);
  /** Open addressing. An entry is a row's number plus 1, or 0 where empty. */
  #buckets = new Int32Array(FIRST_CAPACITY);
  readonly #effort?: Effort;
  #bytes = 0;

  constructor(slots: readonly number[], effort?: Effort) {
    this.slots = slots;
    this.#effort = effort;
    this.workToFind = Math.floor(slots.length / SLOTS_TO_A_STEP);
  }

  /** The number of the row that holds `state`. A new row has no item yet. */
  intern(state: Float64Array): number {
    const { slots, values } = this;
    const width = slots.length;
    const buckets = this.#buckets;
    let hash = 0;
    for (let index = 0; index < width; index++) hash = mix(hash, state[slots[index]!]!);
    const mask = buckets.length - 1;
    let bucket = hash & mask;
    for (let entry = buckets[bucket]!; entry !== 0; entry = buckets[bucket]!) {
      const start = (entry - 1) * width;
      let index = 0;
      while (index < width && values[start + index] === state[slots[index]!]) index++;
      if (index === width) return entry - 1;
      bucket = (bucket + 1) & mask;
    }
    buckets[bucket] = this.size + 1;
    this.#append(state);
    return this.size - 1;
  }

  load(row: number, state: Float64Array): void {
    const { slots, values } = this;
    const start = row * slots.length;
    for (let index = 0; index < slots.length; index++)
      state[slots[index]!] = values[start + index]!;
  }

  /** Once it is no longer needed, its memory stops counting against the budget. */
  discard(): void {
    this.#effort?.hold(-this.#bytes);
    this.#bytes = 0;
  }

  #append(state: Float64Array): void {
    const { slots } = this;
    const start = this.size++ * slots.length;
    const end = start + slots.length;
    if (end > this.values.length)
      this.#move(
        this.values instanceof Int32Array ? Int32Array : Float64Array,
        end * (end < SMALL ? 4 : 1.5),
      );
    for (let index = 0; index < slots.length; index++) {
      const value = state[slots[index]!]!;
      if ((value | 0) !== value && this.values instanceof Int32Array)
        this.#move(Float64Array, this.values.length);
      this.values[start + index] = value;
    }
    if (this.size * 2 >= this.#buckets.length) this.#rehash();
  }

  #move(Kind: Int32ArrayConstructor | Float64ArrayConstructor, length: number): void {
    const old = this.values;
    this.#hold(Math.ceil(length) * Kind.BYTES_PER_ELEMENT - old.byteLength);
    this.values = new Kind(Math.ceil(length));
    this.values.set(old);
  }

  #hold(bytes: number): void {
    this.#bytes += bytes;
    this.#effort?.hold(bytes);
  }

  #rehash(): void {
    const { values, size } = this;
    const width = this.slots.length;
    const length = this.#buckets.length * (size < SMALL ? 4 : 2);
    this.#hold((length - this.#buckets.length) * (4 + BYTES_FOR_AN_ITEM / 2));
    const buckets = new Int32Array(length);
    for (let row = 0; row < size; row++) {
      let hash = 0;
      for (let at = row * width; at < (row + 1) * width; at++) hash = mix(hash, values[at]!);
      let bucket = hash & (length - 1);
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & (length - 1);
      buckets[bucket] = row + 1;
    }
    this.#buckets = buckets;
    this.workToFind =
      Math.floor(width / SLOTS_TO_A_STEP) +
      Math.min(MAX_WORK_TO_FIND, 3 * Math.floor(Math.log2(1 + size / ROWS_IN_A_CACHE)));
  }
}

function mix(hash: number, value: number): number {
  const whole = value | 0;
  // The second form tells fractions and large numbers apart.
  const bits = whole === value ? whole : whole ^ ((value * 0x9e3779b1) | 0) ^ (value / 2 ** 32);
  const mixed = Math.imul(hash ^ bits, 0x85ebca6b) + 0x7f4a7c15;
  return mixed ^ (mixed >>> 15);
}
