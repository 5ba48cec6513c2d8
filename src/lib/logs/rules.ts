/** What a log is held against, as plain data. */
import type { Contender } from '../analysis/odds.ts';
import { readDice } from '../grids/dice.ts';
import type { Library } from '../rules/library.ts';
import type { Program } from '../rules/plan/bind.ts';
import { mostLookups, type ValueType } from '../rules/plan/plan.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import type { RuleFile, Variant } from '../rules/rule-file.ts';

export interface Player extends Contender {
  program: Program;
  /** Added to the dice to give the roll as it is written: a d10 may be read from 0. */
  rollOffset: number;
}

export interface LogRules extends Pick<RuleFile, 'inputs' | 'results' | 'measures'> {
  /** The variants that have their tables. */
  players: Player[];
  /** The measure that a log writes down. */
  logged: { name: string; type: ValueType };
}

function playerOf(library: Library, file: RuleFile, variant: Variant): Player[] {
  const compiled = library.compile(file, variant);
  if (!('program' in compiled)) return [];
  const dice = readDice([...variant.tables.values()][0]?.dice ?? '');
  const rollOffset = dice?.name.endsWith('-0') ? -(Number.parseInt(dice.name) || 1) : 0;
  return [{ variant, program: stripPlan(compiled.program, 'refusal', 'roll'), rollOffset }];
}

/** Or why these rules cannot take a log. */
export function logRules(
  library: Library,
  file: RuleFile,
  variants: Variant[],
): LogRules | { obstacle: string } {
  const players = variants.flatMap((variant) => playerOf(library, file, variant));
  if (players.length === 0) return { obstacle: 'A log needs a variant that has its table.' };
  const most = Math.max(...players.map(({ program }) => mostLookups(program.steps)));
  if (most !== 1) {
    return {
      obstacle: `A log is for rules that are one roll on a table, and these ${most === 0 ? 'read no table' : 'can read several cells in one trial'}.`,
    };
  }
  const name = file.measures.has('result') ? 'result' : file.headline.measure;
  const { type } = players[0]!.program.measures.find((measure) => measure.name === name)!;
  const { inputs, results, measures } = file;
  return { inputs, results, measures, players, logged: { name, type } };
}
