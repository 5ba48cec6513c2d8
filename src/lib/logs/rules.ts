/** What a log is held against, as plain data. */
import { playerOf, type Player } from '../analysis/odds-by-roll.ts';
import type { Library } from '../rules/library.ts';
import { type ValueType } from '../rules/plan/plan.ts';
import { mostLookups } from '../rules/plan/traverse.ts';
import { resultMeasure, type RuleFile, type Variant } from '../rules/rule-file.ts';

export interface LogRules extends Pick<RuleFile, 'inputs' | 'results' | 'measures'> {
  /** The variants that have their tables. */
  players: Player[];
  /** The measure that a log writes down. */
  logged: { name: string; type: ValueType };
}

/** Or why these rules cannot take a log. */
export function logRules(
  library: Library,
  file: RuleFile,
  variants: Variant[],
): LogRules | { obstacle: string } {
  const players = variants.flatMap((variant) => playerOf(library, file, variant) ?? []);
  if (players.length === 0) return { obstacle: 'A log needs a variant that has its table.' };
  const most = Math.max(...players.map(({ program }) => mostLookups(program.steps)));
  if (most !== 1) {
    return {
      obstacle: `A log is for rules that are one roll on a table, and these ${most === 0 ? 'read no table' : 'can read several cells in one trial'}.`,
    };
  }
  const name = resultMeasure(file)?.name ?? file.headline.measure;
  const { type } = players[0]!.program.measures.find((measure) => measure.name === name)!;
  const { inputs, results, measures } = file;
  return { inputs, results, measures, players, logged: { name, type } };
}
