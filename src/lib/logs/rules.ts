/** What a log is held against, as plain data. */
import { oneRollVariantOf, type OneRollVariant } from '../figures/odds-by-roll.ts';
import { tablesReached } from '../figures/tables-in-play.ts';
import { inQuotes, joinWords } from '../problems/phrases.ts';
import type { Library } from '../rules/library.ts';
import { EXPLODING_CANNOT_BE_LISTED, rollsExplodingDice } from '../figures/pools-as-dice.ts';
import type { Step, ValueType } from '../rules/plan/plan.ts';
import { maxLookups } from '../rules/plan/traverse.ts';
import { resultMeasure, type RuleFile, type Variant } from '../rules/rule-file.ts';

export interface LogRules extends Pick<RuleFile, 'inputs' | 'results' | 'measures'> {
  /** The variants that have their tables. */
  variants: OneRollVariant[];
  /** The measure that a log writes down. */
  logged: { name: string; type: ValueType };
}

/** What these rules do in place of one roll on a table. `most` is the most cells that a trial looks up. */
function describeReading(
  library: Library,
  file: RuleFile,
  variants: OneRollVariant[],
  most: number,
): string {
  const listed = (titles: string[]): string => joinWords([...new Set(titles)].map(inQuotes));
  if (most > 0) {
    const charts = variants.flatMap(({ program }) =>
      program.tables.flatMap(({ title, columnTypes = [] }) =>
        columnTypes.length > 1 ? title : [],
      ),
    );
    return charts.length > 0
      ? `get several values from one roll on ${listed(charts)}, one for each typed column, where a log holds one result`
      : 'can read several cells in one trial';
  }
  const sheets = variants.flatMap(({ variant }) =>
    tablesReached(library, { file, variant }).flatMap(({ table }) =>
      table.columnTypes ? table.title : [],
    ),
  );
  return sheets.length > 0
    ? `roll on none: they pick the rows of ${listed(sheets)} by name`
    : 'read no table';
}

/** Dice that are rolled only in some situations leave a log of the others possible. */
function alwaysExplodes(steps: Step[]): boolean {
  return steps.some((step) => {
    if (step.kind === 'if') return alwaysExplodes(step.yes) && alwaysExplodes(step.no);
    return step.kind === 'block' ? alwaysExplodes(step.body) : rollsExplodingDice(step);
  });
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
      obstacle: `A log is for rules that are one roll on a table, and these ${describeReading(library, file, variants, most)}.`,
    };
  }
  const name = resultMeasure(file)?.name ?? file.headline.measure;
  const { type } = variants[0]!.program.measures.find((measure) => measure.name === name)!;
  if (variants.some(({ program }) => alwaysExplodes(program.steps)))
    return { obstacle: EXPLODING_CANNOT_BE_LISTED.join(' ') };
  const { inputs, results, measures } = file;
  return { inputs, results, measures, variants, logged: { name, type } };
}
