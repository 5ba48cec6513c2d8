/** Joins a variant's exact solution and its simulation into one set of numbers. */
import type { Tally } from '../engine/sampler/tally.ts';
import {
  isAlwaysRefused,
  type Chance,
  type Solution,
  type SolvedMeasure,
} from '../engine/solver/solve.ts';
import { wilsonInterval, type Interval, type SampleMean } from '../probability/intervals.ts';
import { SortedListing, type Listing } from '../probability/sorted-listing.ts';
import { decode, type Plan, type PlanMeasure, type ValueType } from '../rules/plan/plan.ts';
import type { Measure, RuleFile, Value, Variant } from '../rules/rule-file.ts';
import type { VariantOdds } from './result-types.ts';
import type { VariantPlan } from './study.ts';

export type Status = VariantOdds['status'];

export interface Estimate {
  exact: number | null;
  fraction: string | null;
  count: number | null;
  trials: number;
  interval: Interval | null;
}

export interface MeasureResult {
  type: ValueType;
  values: Listing<Value, Estimate>;
  /** Where rare values may have been missed: no others can occur. */
  possible?: Set<Value>;
  exactMean?: Chance;
  sampleMean?: SampleMean;
}

export interface VariantResult {
  variant: Variant;
  status: Status;
  /** Why it is not allowed, why it needs a table, or why some trials are refused. */
  reason?: string;
  isExact: boolean;
  trials: number;
  measures: Map<string, MeasureResult>;
  refused?: Estimate;
  unfinished?: Estimate;
  /** The estimate for any value that is not listed. */
  absent: Estimate;
}

/** One number about a variant: the chance of a value, or with no value the mean. */
export interface Figure {
  measure: string;
  value?: Value;
}

export function simulatedShare(
  count: number,
  trials: number,
): Omit<Estimate, 'exact' | 'fraction'> {
  if (trials === 0) return { count: null, trials, interval: null };
  return { count, trials, interval: wilsonInterval({ count, trials }) };
}

function estimate(
  chance: Chance | undefined,
  count: number,
  solution?: Solution,
  tally?: Tally,
): Estimate {
  const unlisted = solution?.complete
    ? { exact: 0, fraction: '0' }
    : { exact: Number.MIN_VALUE, fraction: null };
  const { exact, fraction } = solution ? (chance ?? unlisted) : { exact: null, fraction: null };
  return { exact, fraction, ...simulatedShare(count, tally?.trials ?? 0) };
}

export function sampleMeanOf(counts: Map<number, number>): SampleMean | undefined {
  // Sorted, so that the sums do not depend on the order in which values first came up.
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const trials = sorted.reduce((sum, [, count]) => sum + count, 0);
  if (trials === 0) return undefined;
  const mean = sorted.reduce((sum, [value, count]) => sum + value * count, 0) / trials;
  const squares = sorted.reduce((sum, [value, count]) => sum + (value - mean) ** 2 * count, 0);
  return { mean, variance: squares / Math.max(1, trials - 1), trials };
}

/** More than this are made only when they are asked for. */
const MAX_ESTIMATES_KEPT = 10_000;

class Estimates extends SortedListing<Estimate> {
  readonly #estimateOf: (value: number) => Estimate;

  constructor(numbers: Float64Array, estimateOf: (value: number) => Estimate) {
    super(numbers);
    this.#estimateOf = estimateOf;
  }

  protected itemAt(position: number): Estimate {
    return this.#estimateOf(this.numbers[position]!);
  }
}

function measureResult(
  plan: Plan,
  { type }: PlanMeasure,
  index: number,
  solution?: Solution,
  tally?: Tally,
): MeasureResult {
  const solved: SolvedMeasure | undefined = solution?.measures[index];
  const counts = tally?.counts[index] ?? new Map<number, number>();
  const listed = solved?.chances.numbers ?? new Float64Array();
  const unlisted = [...counts.keys()].filter((value) => !solved?.chances.has(value));
  const estimates = new Estimates(
    unlisted.length > 0 ? Float64Array.from([...listed, ...unlisted]).sort() : listed,
    (value) => estimate(solved?.chances.get(value), counts.get(value) ?? 0, solution, tally),
  );
  const values =
    type === 'number' && estimates.size > MAX_ESTIMATES_KEPT
      ? estimates
      : new Map([...estimates].map(([value, one]) => [decode(plan.words, type, value), one]));
  return {
    type,
    values,
    possible:
      solved?.possible &&
      new Set([...solved.possible].map((value) => decode(plan.words, type, value))),
    exactMean: solved?.mean,
    sampleMean: type === 'number' ? sampleMeanOf(counts) : undefined,
  };
}

export function variantResult(
  { variant, plan, missingTable }: VariantPlan,
  solution?: Solution,
  tally?: Tally,
): VariantResult {
  const common = {
    variant,
    isExact: solution !== undefined,
    trials: tally?.trials ?? 0,
    absent: estimate(undefined, 0, solution, tally),
  };
  if (!plan) return { ...common, status: 'needs-table', reason: missingTable, measures: new Map() };

  const reasons = new Set([...(solution?.reasons ?? []), ...(tally?.refused.keys() ?? [])]);
  const reason =
    [...reasons]
      .sort((a, b) => a - b)
      .map((id) => plan.reasons.get(id)?.trim() || 'The rules give no reason.')
      .join(' ') || undefined;
  if (isAlwaysRefused(solution))
    return { ...common, status: 'not-allowed', reason, measures: new Map() };

  const part = (chance: Chance | undefined, count: number): Estimate | undefined =>
    chance || count > 0 ? estimate(chance, count, solution, tally) : undefined;
  return {
    ...common,
    status: 'ok',
    reason,
    measures: new Map(
      plan.measures.map((measure, index) => [
        measure.name,
        measureResult(plan, measure, index, solution, tally),
      ]),
    ),
    refused: part(
      solution?.refused,
      [...(tally?.refused.values() ?? [])].reduce((a, b) => a + b, 0),
    ),
    unfinished: part(solution?.unfinished, tally?.unfinished ?? 0),
  };
}

export function hasOdds(result: VariantResult): boolean {
  return result.status === 'ok' && (result.isExact || result.trials > 0);
}

export function estimateOf(result: VariantResult, measure: string, value: Value): Estimate {
  const { values, possible } = result.measures.get(measure) ?? {};
  const isImpossible = possible?.has(value) === false;
  return (
    values?.get(value) ??
    (isImpossible ? { ...result.absent, exact: 0, fraction: '0' } : result.absent)
  );
}

/** The exact chance where there is one, and otherwise the simulated share. */
export function chanceOf({ exact, count, trials }: Estimate): number {
  return exact ?? (trials > 0 ? (count ?? 0) / trials : 0);
}

export function meanOf(result: VariantResult, measure: string): number | undefined {
  const found = result.measures.get(measure);
  return found?.exactMean?.exact ?? found?.sampleMean?.mean;
}

/** Every value that occurs in some variant: numbers rising, yes before no, words as declared. */
export function valuesOf(file: RuleFile, measure: Measure, results: VariantResult[]): Value[] {
  const found = results
    .map((result) => result.measures.get(measure.name)?.values)
    .filter((own) => own !== undefined);
  const [first] = found;
  // Made at its full length, since growing to a million leaves much garbage.
  if (found.length === 1 && first instanceof SortedListing) {
    const numbers = new Array<number>(first.size);
    for (let at = 0; at < first.size; at++) numbers[at] = first.numbers[at]!;
    return numbers;
  }
  const values: Value[] = [];
  found.forEach((own, at) => {
    const earlier = found.slice(0, at);
    for (const value of own.keys())
      if (!earlier.some((other) => other.has(value))) values.push(value);
  });
  const declared = [...measure.results.keys(), ...file.results.keys()];
  const rank = (value: Value): number => {
    if (typeof value !== 'string') return typeof value === 'number' ? value : -Number(value);
    return declared.includes(value) ? declared.indexOf(value) : declared.length;
  };
  return values.sort((a, b) => rank(a) - rank(b) || (String(a) < String(b) ? -1 : 1));
}

export function hasMean(measure: Measure, values: Value[]): boolean {
  return measure.isQuantity && typeof values[0] === 'number';
}

/** With every estimate made, so that it can be sent from a worker. */
export function asPlainData(result: VariantResult): VariantResult {
  const measures = [...result.measures].map(
    ([name, one]) =>
      [name, one.values instanceof Map ? one : { ...one, values: new Map(one.values) }] as const,
  );
  return { ...result, measures: new Map(measures) };
}
