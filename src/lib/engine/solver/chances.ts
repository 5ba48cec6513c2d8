import { SortedListing } from '../../probability/sorted-listing.ts';

export interface Chance {
  /** Exactly 1 only where the event is certain, and never 0. */
  exact: number;
  fraction: string | null;
}

/** The chance of each value of a measure. Its fields are plain data, so it can come from a worker. */
export class Chances extends SortedListing<Chance> {
  readonly exact: Float64Array;
  /** Empty where there are none. */
  readonly fractions: (string | null)[];

  constructor({ numbers, exact, fractions }: Pick<Chances, 'numbers' | 'exact' | 'fractions'>) {
    super(numbers);
    [this.exact, this.fractions] = [exact, fractions];
  }

  protected itemAt(position: number): Chance {
    return { exact: this.exact[position]!, fraction: this.fractions[position] ?? null };
  }
}
