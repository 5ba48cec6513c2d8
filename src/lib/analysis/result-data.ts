/** A comparison for programs. These names are a promise: add to them, and never change them. */
import { meanOf, valuesOf, type Estimate, type VariantResult } from './results.ts';
import type { Interval } from '../probability/intervals.ts';
import type { RuleFile, Value } from '../rules/rule-file.ts';
import { toCsv } from '../grids/export-lines.ts';

interface ValueData {
  value: Value;
  exact: number | null;
  fraction: string | null;
  count: number | null;
  interval: Interval | null;
}

interface VariantData {
  id: string;
  status: string;
  reason?: string;
  trials?: number;
  measures?: Record<string, { values: ValueData[]; mean?: number | null }>;
  refused?: ValueData;
  unfinished?: ValueData;
}

function valueData(value: Value, { exact, fraction, count, interval }: Estimate): ValueData {
  return { value, exact, fraction, count, interval };
}

export function variantData(file: RuleFile, result: VariantResult): VariantData {
  const { variant, status, reason, trials, refused, unfinished } = result;
  if (status !== 'ok') return { id: variant.id, status, reason };
  const measures = [...result.measures].map(([name, { type, values }]) => [
    name,
    {
      values: valuesOf(file, file.measures.get(name)!, [result]).map((value) =>
        valueData(value, values.get(value)!),
      ),
      mean: type === 'number' ? (meanOf(result, name) ?? null) : undefined,
    },
  ]);
  return {
    id: variant.id,
    status,
    reason,
    trials,
    measures: Object.fromEntries(measures),
    refused: refused && valueData('refused', refused),
    unfinished: unfinished && valueData('unfinished', unfinished),
  };
}

export function resultsCsv(file: RuleFile, results: VariantResult[]): string {
  const rows = results.flatMap((result) => {
    const { id, status, reason, measures = {}, refused, unfinished } = variantData(file, result);
    const row = (
      measure: string,
      { value, exact, fraction, count, interval }: Partial<ValueData>,
      why?: string,
    ): (Value | null | undefined)[] => [
      id,
      status,
      measure,
      value,
      exact,
      fraction,
      count,
      interval?.[0],
      interval?.[1],
      why,
    ];
    if (status !== 'ok') return [row('', {}, reason)];
    return [
      ...Object.entries(measures).flatMap(([name, { values }]) =>
        values.map((value) => row(name, value)),
      ),
      ...(refused ? [row('', refused, reason)] : []),
      ...(unfinished ? [row('', unfinished)] : []),
    ];
  });
  return toCsv([
    [
      'variant',
      'status',
      'measure',
      'value',
      'exact',
      'fraction',
      'count',
      'low',
      'high',
      'reason',
    ],
    ...rows,
  ]);
}
