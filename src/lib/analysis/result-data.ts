/** Results as JSON and CSV. The headings are a promise: add to them, and never change them. */
import { meanOf, valuesOf, type Estimate, type VariantResult } from './results.ts';
import type { ValueOdds, VariantOdds } from './result-types.ts';
import type { RuleFile, Situation, Value } from '../rules/rule-file.ts';
import { toCsv, type Cell } from '../grids/export-lines.ts';

function valueData(value: Value, { exact, fraction, count, interval }: Estimate): ValueOdds {
  return { value, exact, fraction, count, interval };
}

export function variantData(file: RuleFile, result: VariantResult): VariantOdds {
  const { variant, status, reason, trials, refused, unfinished } = result;
  if (status !== 'ok') return { id: variant.id, status, reason: reason! };
  const measures = [...result.measures].map(([name, { type, values }]) => [
    name,
    {
      values: valuesOf(file, file.measures.get(name)!, [result]).map((value) =>
        valueData(value, values.get(value)!),
      ),
      ...(type === 'number' && { mean: meanOf(result, name) ?? null }),
    },
  ]);
  return {
    id: variant.id,
    status,
    ...(reason !== undefined && { reason }),
    solved: result.isExact,
    trials,
    measures: Object.fromEntries(measures),
    ...(refused && { refused: valueData('refused', refused) }),
    ...(unfinished && { unfinished: valueData('unfinished', unfinished) }),
  };
}

const CSV_HEADINGS = 'variant status measure value exact fraction count low high reason'.split(' ');

function resultLines(file: RuleFile, results: VariantResult[]): Cell[][] {
  return results.flatMap((result) => {
    const { id, status, reason, measures = {}, refused, unfinished } = variantData(file, result);
    const row = (
      measure: string,
      { value, exact, fraction, count, interval }: Partial<ValueOdds>,
      why?: string,
    ): Cell[] => [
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
}

export function resultsCsv(file: RuleFile, results: VariantResult[]): string {
  return toCsv([CSV_HEADINGS, ...resultLines(file, results)]);
}

/** The same lines for each situation, after the values of the inputs that were swept. */
export function sweepCsv(
  file: RuleFile,
  swept: string[],
  situations: Situation[],
  cells: VariantResult[][],
): string {
  const lines = cells.flatMap((results, at) =>
    resultLines(file, results).map((line) => [
      ...swept.map((name) => situations[at]!.get(name)),
      ...line,
    ]),
  );
  return toCsv([[...swept, ...CSV_HEADINGS], ...lines]);
}
