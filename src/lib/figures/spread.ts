/** The shape of a numeric measure: ranges of values, running totals and percentiles. */
import { writeNumber } from '../probability/exact-number.ts';
import { chanceOf, simulatedShare, type Estimate, type VariantResult } from './results.ts';

export const READINGS = ['exactly', 'at-least', 'at-most'] as const;
export type Reading = (typeof READINGS)[number];

export interface Bin {
  low: number;
  high: number;
  label: string;
}

function numbersOf(result: VariantResult, measure: string): [number, Estimate][] {
  const values = [...(result.measures.get(measure)?.values ?? [])] as [number, Estimate][];
  return values.sort(([a], [b]) => a - b);
}

/** One bin for each value where they fit, with whole numbers between them filled in. */
export function binsFor(values: number[], most: number): Bin[] {
  if (values.length === 0) return [];
  const [first, last] = [values[0]!, values.at(-1)!];
  const single = (value: number): Bin => ({ low: value, high: value, label: writeNumber(value) });
  const areWhole = values.every(Number.isInteger);
  if (areWhole && last - first < most)
    return Array.from({ length: last - first + 1 }, (_, index) => single(first + index));
  if (values.length <= most) return values.map(single);

  const rough = (last - first) / (most - 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const nice = [1, 2, 5, 10].map((step) => step * power).find((step) => step >= rough)!;
  const width = areWhole ? Math.max(1, nice) : nice;
  const bins = new Map<number, Bin>();
  for (const value of values) {
    const key = Math.floor(value / width);
    const low = bins.get(key)?.low ?? value;
    bins.set(
      key,
      low === value
        ? single(value)
        : { low, high: value, label: `${writeNumber(low)} to ${writeNumber(value)}` },
    );
  }
  return [...bins.values()];
}

/** The chance of each bin, or of it and everything above or below it. */
export function binEstimates(
  result: VariantResult,
  measure: string,
  bins: Bin[],
  reading: Reading,
): Estimate[] {
  const numbers = numbersOf(result, measure);
  const { absent, trials } = result;
  return bins.map((bin) => {
    const [low, high] = [
      reading === 'at-most' ? -Infinity : bin.low,
      reading === 'at-least' ? Infinity : bin.high,
    ];
    const inside = numbers
      .filter(([value]) => value >= low && value <= high)
      .map(([, estimate]) => estimate);
    if (inside.length <= 1) return inside[0] ?? absent;
    const isCertain =
      inside.length === numbers.length &&
      absent.exact === 0 &&
      !result.refused &&
      !result.unfinished;
    const sum = inside.reduce((total, { exact }) => total + (exact ?? 0), 0);
    const count = inside.reduce((total, estimate) => total + (estimate.count ?? 0), 0);
    return {
      exact: result.isExact ? (isCertain ? 1 : Math.min(sum, 1 - Number.EPSILON)) : null,
      fraction: null,
      ...simulatedShare(count, trials),
    };
  });
}

/** For each share, the lowest value that at least that share of finished trials do not pass. */
export function percentiles(result: VariantResult, measure: string, shares: number[]): number[] {
  const numbers = numbersOf(result, measure);
  if (numbers.length === 0) return [];
  const total = numbers.reduce((sum, [, estimate]) => sum + chanceOf(estimate), 0);
  return shares.map((share) => {
    let reached = 0;
    const found = numbers.find(
      ([, estimate]) => (reached += chanceOf(estimate)) >= share * total - 1e-12,
    );
    return (found ?? numbers.at(-1)!)[0];
  });
}
