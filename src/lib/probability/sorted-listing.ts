/** What is read from a Map. A million entries need far less room in sorted arrays. */
export interface Listing<Key, Item> extends Iterable<[Key, Item]> {
  readonly size: number;
  get(key: Key): Item | undefined;
  has(key: Key): boolean;
  keys(): Iterable<Key>;
  values(): Iterable<Item>;
}

/** Its items are made when they are asked for. */
export abstract class SortedListing<Item> implements Listing<number, Item> {
  /** Rising. */
  readonly numbers: Float64Array;

  constructor(numbers: Float64Array) {
    this.numbers = numbers;
  }

  protected abstract itemAt(position: number): Item;

  get size(): number {
    return this.numbers.length;
  }

  /** −1 where it is not listed. */
  positionOf(key: number): number {
    let [from, to] = [0, this.size];
    while (from < to) {
      const middle = (from + to) >>> 1;
      if (this.numbers[middle]! < key) from = middle + 1;
      else to = middle;
    }
    return this.numbers[from] === key ? from : -1;
  }

  get(key: number): Item | undefined {
    const position = this.positionOf(key);
    return position < 0 ? undefined : this.itemAt(position);
  }

  has(key: number): boolean {
    return this.positionOf(key) >= 0;
  }

  keys(): Iterable<number> {
    return this.numbers;
  }

  *values(): Generator<Item> {
    for (let position = 0; position < this.size; position++) yield this.itemAt(position);
  }

  *[Symbol.iterator](): Generator<[number, Item]> {
    for (let position = 0; position < this.size; position++)
      yield [this.numbers[position]!, this.itemAt(position)];
  }
}
