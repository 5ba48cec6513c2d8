/** The chances of some numbers together, and the sums of independent ones. */
import type { Weights } from '../../probability/weights.ts';
import { LIMITS } from '../../problems/limits.ts';
import type { Place } from '../../problems/problem.ts';
import { calculate } from '../../rules/plan/evaluate.ts';
import { WORK_FOR_FRACTIONS, type Effort } from './effort.ts';
import { StateSet } from './state-set.ts';

/** Below this, what is left of something that has no end is dropped. */
export const NEGLIGIBLE = 1e-15;
/** What goes round again with a fixed chance lasts longer than so many times its mean only with a negligible one. */
export const STEPS_TO_A_MEAN = 35;
const FAR_TAIL = 1e-24;
const MAX_SPAN = 2_000_000;
/** Adding two rows by hashing costs about so many products of a convolution. */
const PRODUCTS_TO_A_ROW = 48;
const BYTES_FOR_A_VALUE = 16;

/** Every outcome that can occur is listed, even if its chance is too small for a double. */
export interface Distribution<W> {
  /** The numbers in one outcome. */
  width: number;
  /** Outcome after outcome. There may be spare room at the end. */
  values: ArrayLike<number>;
  weights: W[];
}

/** What can happen at a stop of a graph, or in a whole graph. */
export interface StopOutcomes<W> extends Distribution<W> {
  /** Absent where every trial ends. */
  unfinished?: W;
  /** Hardly any trial takes more steps than this. */
  steps: number;
  /** The most steps in which a trial does not come back to a state. Fractions grow with it. */
  depth: number;
}

/** What every part of one solution shares. */
export interface Solving<W> {
  readonly weights: Weights<W>;
  readonly effort: Effort;
  /** Set once a negligible remainder has been dropped. Then no chance is exact, and a result may have been missed. */
  isCutOff: boolean;
}

/** Gathers outcomes, and merges those that are the same. */
export class Outcomes<W> {
  /** The next outcome is written here. */
  readonly row: Float64Array;
  readonly #rows: StateSet<W>;
  readonly #solving: Solving<W>;

  constructor(solving: Solving<W>, width: number) {
    this.row = new Float64Array(width);
    this.#rows = new StateSet([...this.row.keys()], solving.effort);
    this.#solving = solving;
  }

  add(weight: W): void {
    const { items } = this.#rows;
    const at = this.#rows.intern(this.row);
    items[at] = at === items.length ? weight : this.#solving.weights.add(items[at]!, weight);
  }

  /** Adds every outcome of `more`, with `shift` added to its numbers and its weight multiplied by `scale`. */
  addAll(
    more: Distribution<W>,
    shift: ArrayLike<number>,
    first: number,
    scale: W,
    place?: Place,
  ): void {
    const { row } = this;
    const { weights, effort } = this.#solving;
    effort.spend(more.weights.length * (1 + row.length + this.#rows.workToFind));
    for (let at = 0; at < more.weights.length; at++) {
      for (let index = 0; index < row.length; index++) {
        const a = more.values[at * row.length + index]!;
        const b = shift[first + index] ?? 0;
        const areWhole = (a | 0) === a && (b | 0) === b;
        row[index] = areWhole ? a + b : calculate('add', a, b, place);
        if (!areWhole) effort.spend(WORK_FOR_FRACTIONS);
      }
      this.add(weights.multiply(scale, more.weights[at]!));
    }
  }

  finish(): Distribution<W> {
    this.#rows.discard();
    return distributionIn(this.#rows);
  }
}

export function loadOutcome(
  { values }: Distribution<unknown>,
  outcome: number,
  slots: number[],
  state: Float64Array,
): void {
  for (let index = 0; index < slots.length; index++)
    state[slots[index]!] = values[outcome * slots.length + index]!;
}

export function distributionIn<W>({ slots, values, items }: StateSet<W>): Distribution<W> {
  return { width: slots.length, values, weights: items };
}

/** Counts its memory against the budget, for one that is to be kept. */
export function kept<W, One extends Distribution<W>>({ effort }: Solving<W>, one: One): One {
  effort.hold(200 + one.weights.length * (one.width + 1) * (BYTES_FOR_A_VALUE / 2));
  return one;
}

export function certainZeros<W>({ weights }: Solving<W>, width: number): Distribution<W> {
  return { width, values: new Array<number>(width).fill(0), weights: [weights.one] };
}

/** The ends of one whole number that is not spread too thinly to be held by value. */
function spanOf({
  width,
  values,
  weights,
}: Distribution<unknown>): { low: number; size: number } | undefined {
  if (width !== 1 || weights.length === 0) return undefined;
  let [low, high] = [Infinity, -Infinity];
  for (let at = 0; at < weights.length; at++) {
    const value = values[at]!;
    if (!Number.isInteger(value)) return undefined;
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const size = high - low + 1;
  const fits = size <= Math.min(MAX_SPAN, PRODUCTS_TO_A_ROW * weights.length);
  return fits && Math.max(high, -low) <= LIMITS.exactNumber / 2 ? { low, size } : undefined;
}

/** By value, with the runs of values that can occur: the first of each, and the one after its last. */
function byValue<W>(
  { values, weights }: Distribution<W>,
  { low, size }: { low: number; size: number },
  zero: W,
): { list: W[]; runs: number[]; used: number } {
  const list = new Array<W>(size).fill(zero);
  const isListed = new Uint8Array(size + 1);
  let used = 0;
  weights.forEach((weight, at) => {
    list[values[at]! - low] = weight;
    isListed[values[at]! - low] = 1;
    if (weight !== zero) used++;
  });
  const runs: number[] = [];
  for (let at = 0; at <= size; at++) if (isListed[at] !== runs.length % 2) runs.push(at);
  return { list, runs, used: used + size - weights.length };
}

export function sumOfTwo<W>(
  solving: Solving<W>,
  a: Distribution<W>,
  b: Distribution<W>,
  place?: Place,
): Distribution<W> {
  const { weights, effort } = solving;
  const [spanA, spanB] = [spanOf(a), spanOf(b)];
  if (!spanA || !spanB) {
    const sums = new Outcomes(solving, a.width);
    b.weights.forEach((weight, at) => sums.addAll(a, b.values, at * b.width, weight, place));
    return sums.finish();
  }

  effort.spend(spanA.size + spanB.size);
  const [first, second] = [byValue(a, spanA, weights.zero), byValue(b, spanB, weights.zero)];
  effort.spendOnProducts(
    Math.min(first.used, a.weights.length) * second.used +
      (first.runs.length * second.runs.length) / 2,
  );
  const list = weights.convolve(first.list, second.list);
  const runsOpened = new Int32Array(list.length + 1);
  for (let i = 0; i < first.runs.length; i += 2)
    for (let j = 0; j < second.runs.length; j += 2) {
      runsOpened[first.runs[i]! + second.runs[j]!]!++;
      runsOpened[first.runs[i + 1]! + second.runs[j + 1]! - 1]!--;
    }
  const sum = { width: 1, values: [] as number[], weights: [] as W[] };
  // Once a tail has been cut off, nothing is gained by carrying what is left of it.
  const matters = (weight: W): boolean => !solving.isCutOff || weights.toNumber(weight) > FAR_TAIL;
  const to = list.findLastIndex(matters);
  for (let at = 0, open = 0; at <= to; at++) {
    if ((open += runsOpened[at]!) === 0) continue;
    sum.values.push(spanA.low + spanB.low + at);
    sum.weights.push(list[at]!);
  }
  return sum;
}

/** The sums of any number of independent trials. */
export class Powers<W> {
  readonly #solving: Solving<W>;
  readonly #one: Distribution<W>;
  readonly #place?: Place;
  readonly #known = new Map<number, Distribution<W>>();
  /** Doubling pays only where most sums can be reached in many ways. */
  readonly #doubles: boolean;

  constructor(solving: Solving<W>, one: Distribution<W>, place?: Place) {
    [this.#solving, this.#one, this.#place] = [solving, one, place];
    this.#doubles = spanOf(one) !== undefined || one.weights.length <= 1;
    this.#known.set(0, certainZeros(solving, one.width)).set(1, one);
  }

  of(trials: number): Distribution<W> {
    let sum = this.#known.get(trials);
    if (sum) return sum;
    const plus = (a: Distribution<W>, b: Distribution<W>): Distribution<W> =>
      sumOfTwo(this.#solving, b, a, this.#place);
    if (!this.#doubles) {
      let done = trials;
      while (!(sum = this.#known.get(done))) done--;
      for (; done < trials; done++) sum = plus(this.#one, sum);
    } else if (trials % 2 === 1 || this.#known.has(trials - 1))
      sum = plus(this.of(trials - 1), this.#one);
    else sum = plus(this.of(trials / 2), this.of(trials / 2));
    this.#known.set(trials, kept(this.#solving, sum));
    return sum;
  }
}
