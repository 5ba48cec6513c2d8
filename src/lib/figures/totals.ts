/** An expression's solution and its simulation, joined. A figure is made only when it is asked for. */
import type { Tally } from '../engine/sampler/tally.ts';
import type { DiceExpression } from './dice-expression.ts';
import { sampleMeanOf, simulatedShare, type Estimate, type MeasureResult } from './results.ts';
import type { SolvedTotals } from './solved-totals.ts';

/** How many of some rising values come before the first that `isReached`. */
function countBefore(values: Float64Array, isReached: (value: number) => boolean): number {
  let [from, to] = [0, values.length];
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (isReached(values[middle]!)) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** Rounding must never turn "nearly" into "certain" or "impossible". */
export function uncertain(chance: number): number {
  return Math.min(1 - Number.EPSILON / 2, Math.max(Number.MIN_VALUE, chance));
}

/** Some values with their weights, added up from each end so that a thin tail keeps its digits. */
export class Weighted {
  readonly values: Float64Array;
  readonly weights: Float64Array;
  readonly #below: Float64Array;
  readonly #above: Float64Array;

  constructor(values: Float64Array, weights: Float64Array) {
    const { length } = values;
    [this.values, this.weights] = [values, weights];
    const [below, above] = [new Float64Array(length + 1), new Float64Array(length + 1)];
    for (let at = 0; at < length; at++) {
      below[at + 1] = below[at]! + weights[at]!;
      above[length - at - 1] = above[length - at]! + weights[length - at - 1]!;
    }
    [this.#below, this.#above] = [below, above];
  }

  get whole(): number {
    return this.#above[0]!;
  }

  /** The first position from `low` up, and the one after the last up to `high`. */
  positions(low: number, high: number): [from: number, to: number] {
    const { values } = this;
    return [countBefore(values, (one) => one >= low), countBefore(values, (one) => one > high)];
  }

  between(low: number, high: number): number {
    const [from, to] = this.positions(low, high);
    if (to - from === 1) return this.weights[from]!;
    const [below, above] = [this.#below, this.#above];
    return below[to]! < above[from]! ? below[to]! - below[from]! : above[from]! - above[to]!;
  }

  /** The lowest value that at least this share does not pass. */
  percentile(share: number): number {
    const wanted = (share - 1e-10) * this.whole;
    const reached = countBefore(this.#below, (sum) => sum >= wanted);
    return this.values[Math.min(this.values.length, Math.max(1, reached)) - 1]!;
  }
}

export class Totals {
  readonly expression: DiceExpression;
  readonly solved?: SolvedTotals;
  readonly trials: number;
  /** The exact chances where there are any, and otherwise the counts. */
  readonly best: Weighted;
  readonly means: MeasureResult;
  readonly unfinished?: Estimate;
  readonly #counts: Weighted;

  constructor(expression: DiceExpression, solved?: SolvedTotals, tally?: Tally) {
    [this.expression, this.solved, this.trials] = [expression, solved, tally?.trials ?? 0];
    const counts = tally?.counts[0] ?? new Map<number, number>();
    const seen = Float64Array.from(counts.keys()).sort();
    this.#counts = new Weighted(
      seen,
      seen.map((value) => counts.get(value)!),
    );
    this.best = solved ? new Weighted(solved.values, solved.chances) : this.#counts;
    const [exactMean, sampleMean] = [solved?.mean, sampleMeanOf(counts)];
    this.means = { type: 'number', values: new Map(), exactMean, sampleMean };
    if (solved?.unfinished ?? tally?.unfinished) {
      const { exact = solved ? uncertain(0) : null, fraction = null } = solved?.unfinished ?? {};
      this.unfinished = { exact, fraction, ...simulatedShare(tally?.unfinished ?? 0, this.trials) };
    }
  }

  get hasOdds(): boolean {
    return this.best.values.length > 0;
  }

  get mean(): number | undefined {
    return this.means.exactMean?.exact ?? this.means.sampleMean?.mean;
  }

  get standardDeviation(): number {
    if (!this.solved) return Math.sqrt(this.means.sampleMean!.variance);
    const [{ values, weights, whole }, mean] = [this.best, this.mean!];
    return Math.sqrt(
      values.reduce((sum, value, at) => sum + (value - mean) ** 2 * weights[at]!, 0) / whole,
    );
  }

  /** No total lies outside these. */
  get bounds(): DiceExpression['bounds'] {
    const { solved, expression } = this;
    return solved?.complete
      ? { low: solved.values[0]!, high: solved.values.at(-1)! }
      : expression.bounds;
  }

  /** Every total that was solved for or came up, rising. */
  get listed(): Float64Array {
    const { best } = this;
    const unlisted = this.#counts.values.filter((value) => best.between(value, value) === 0);
    return unlisted.length === 0
      ? best.values
      : Float64Array.from([...best.values, ...unlisted]).sort();
  }

  /** 1 or 0 where the bounds alone show that a total from `low` to `high` is certain or impossible. */
  certainty(low: number, high: number): 0 | 1 | undefined {
    const { bounds, unfinished } = this;
    if (high < bounds.low || low > bounds.high) return 0;
    return low <= bounds.low && high >= bounds.high && !unfinished ? 1 : undefined;
  }

  /** The chance of a total from `low` to `high`. */
  chance(low: number, high: number = low): Estimate {
    const simulated = simulatedShare(this.#counts.between(low, high), this.trials);
    const { solved, best } = this;
    if (!solved) return { exact: null, fraction: null, ...simulated };
    const [from, to] = best.positions(low, high);
    const sure = from === to && solved.complete ? 0 : this.certainty(low, high);
    if (sure !== undefined) return { exact: sure, fraction: String(sure), ...simulated };
    const fraction = to - from === 1 ? solved.fractions[solved.fractionAt[from]!]! : null;
    return { exact: uncertain(best.between(low, high)), fraction, ...simulated };
  }
}
