import type { Effort } from './effort.ts';

/** A growing list of whole numbers, packed, whose memory counts against the budget. */
export class NumberList {
  values = new Int32Array(16);
  length = 0;
  readonly #effort: Effort;
  #bytes = 0;

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  /** Makes room for so many more, and gives the place of the first. */
  extend(count: number): number {
    const start = this.length;
    if ((this.length += count) > this.values.length) {
      const old = this.values;
      const length = Math.ceil(this.length * (this.length < 1_000_000 ? 4 : 1.5));
      this.#effort.hold(4 * length - this.#bytes);
      this.#bytes = 4 * length;
      this.values = new Int32Array(length);
      this.values.set(old);
    }
    return start;
  }

  push(value: number): void {
    const at = this.extend(1);
    this.values[at] = value;
  }

  discard(): void {
    this.#effort.hold(-this.#bytes);
  }
}
