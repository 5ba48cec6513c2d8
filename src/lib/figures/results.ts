/** Joins a variant's exact solution and its simulation into one set of numbers. */
import type { Tally } from '../engine/sampler/tally.ts';
import {
  isAlwaysRefused,
  type Chance,
  type Solution,
  type SolvedMeasure,
} from '../engine/solver/solve.ts';
import { wilsonInterval, type Interval, type SampleMean } from '../probability/intervals.ts';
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
  values: Map<Value, Estimate>;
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

function measureResult(
  plan: Plan,
  { type }: PlanMeasure,
  index: number,
  solution?: Solution,
  tally?: Tally,
): MeasureResult {
  const solved: SolvedMeasure | undefined = solution?.measures[index];
  const counts = tally?.counts[index] ?? new Map<number, number>();
  const values = new Map<Value, Estimate>();
  // Values with the same chance and count share an estimate, since a die may have a million faces.
  let [lastChance, byCount] = [undefined as Chance | undefined, new Map<number, Estimate>()];
  function add(chance: Chance | undefined, value: number): void {
    if (chance !== lastChance) [lastChance, byCount] = [chance, new Map()];
    const count = counts.get(value) ?? 0;
    if (!byCount.has(count)) byCount.set(count, estimate(chance, count, solution, tally));
    values.set(decode(plan.words, type, value), byCount.get(count)!);
  }
  solved?.chances.forEach(add);
  for (const value of counts.keys()) if (!solved?.chances.has(value)) add(undefined, value);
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
  const found = results.flatMap((result) => result.measures.get(measure.name)?.values ?? []);
  const values: Value[] = [];
  found.forEach((own, at) => {
    const earlier = found.slice(0, at);
    for (const value of own.keys()) if (!earlier.some((other) => other.has(value))) values.push(value);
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
