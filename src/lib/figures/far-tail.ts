/** Which values of a measure a chart or a table shows, where endless dice give it a far tail. */
import type { Measure, RuleFile, Value } from '../rules/rule-file.ts';
import { chanceOf, estimateOf, valuesOf, type VariantResult } from './results.ts';
import { TAIL } from './total-rows.ts';

/** An end that is likelier than this is a real end, and not where the solver stopped. */
const MAX_CHANCE_OF_A_FAR_END = 1e-10;

export interface ShownValues {
  values: Value[];
  /** The first and last that are shown, at each end where some are left off. */
  cut?: { low?: number; high?: number };
}

/** The first of `values` that must be shown for this variant. They run inwards from one end. */
function firstNeeded(result: VariantResult, measure: string, values: Value[]): number {
  const own = result.measures.get(measure)?.values;
  const chanceAt = (value: Value): number => chanceOf(estimateOf(result, measure, value));
  const first = values.findIndex((value) => own?.has(value));
  if (first < 0) return values.length;
  const isIncomplete = result.isExact && result.absent.exact !== 0;
  if (!isIncomplete || chanceAt(values[first]!) > MAX_CHANCE_OF_A_FAR_END) return first;
  let passed = 0;
  return Math.max(
    first,
    values.findIndex((value) => (passed += chanceAt(value)) > TAIL),
  );
}

export function shownValues(
  file: RuleFile,
  measure: Measure,
  results: VariantResult[],
): ShownValues {
  const all = valuesOf(file, measure, results);
  if (typeof all[0] !== 'number') return { values: all };
  const [below, above] = [all, all.toReversed()].map((inwards) =>
    Math.min(...results.map((result) => firstNeeded(result, measure.name, inwards))),
  ) as [number, number];
  if (below + above === 0) return { values: all };
  const values = all.slice(below, all.length - above) as number[];
  const [low, high] = [below > 0 ? values[0] : undefined, above > 0 ? values.at(-1) : undefined];
  return { values, cut: { low, high } };
}
