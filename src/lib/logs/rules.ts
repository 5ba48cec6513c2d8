/** What a log is held against, as plain data. */
import { oneRollVariantOf, type OneRollVariant } from '../figures/odds-by-roll.ts';
import type { Library } from '../rules/library.ts';
import { type ValueType } from '../rules/plan/plan.ts';
import { maxLookups } from '../rules/plan/traverse.ts';
import { resultMeasure, type RuleFile, type Variant } from '../rules/rule-file.ts';

export interface LogRules extends Pick<RuleFile, 'inputs' | 'results' | 'measures'> {
  /** The variants that have their tables. */
  variants: OneRollVariant[];
  /** The measure that a log writes down. */
  logged: { name: string; type: ValueType };
}

/** Or why these rules cannot take a log. */
export function logRules(
  library: Library,
  file: RuleFile,
  wanted: Variant[],
): LogRules | { obstacle: string } {
  const variants = wanted.flatMap((variant) => oneRollVariantOf(library, file, variant) ?? []);
  if (variants.length === 0) return { obstacle: 'A log needs a variant that has its table.' };
  const most = Math.max(...variants.map(({ program }) => maxLookups(program.steps)));
  if (most !== 1) {
    return {
      obstacle: `A log is for rules that are one roll on a table, and these ${most === 0 ? 'read no table' : 'can read several cells in one trial'}.`,
    };
  }
  const name = resultMeasure(file)?.name ?? file.headline.measure;
  const { type } = variants[0]!.program.measures.find((measure) => measure.name === name)!;
  const { inputs, results, measures } = file;
  return { inputs, results, measures, variants, logged: { name, type } };
}
