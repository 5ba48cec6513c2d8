/** What a log is held against, as plain data. */
import { plainDice } from '../grids/dice.ts';
import type { Library } from '../rules/library.ts';
import type { Program } from '../rules/plan/bind.ts';
import type { ValueType } from '../rules/plan/plan.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import { everyStep } from '../rules/plan/traverse.ts';
import { resultMeasure, type RuleFile, type Variant } from '../rules/rule-file.ts';

export interface LogVariant {
  variant: Variant;
  program: Program;
  /** Its rolls, in the order of the rules. A roll with no name of its own has an empty one. */
  rolls: { name: string; dice: string }[];
  /** The dice that are read from 0, as "d10". */
  fromZero: string[];
}

export interface LoggedMeasure {
  name: string;
  type: ValueType;
}

export interface LogRules extends Pick<RuleFile, 'inputs' | 'results' | 'measures'> {
  /** The variants that have their tables. */
  variants: LogVariant[];
  /** The measure that a column headed "Result" holds. */
  logged: LoggedMeasure;
}

function diceFromZero({ tables, combat }: Variant): string[] {
  return [...tables.values(), ...Object.values(combat?.steps ?? {})].flatMap((piece) => {
    const name = 'dice' in piece && plainDice(String(piece.dice))?.name;
    return name && name.endsWith('-0') ? name.slice(0, -2) : [];
  });
}

function logVariant(library: Library, file: RuleFile, variant: Variant): LogVariant[] {
  const compiled = library.compile(file, variant);
  if (!('program' in compiled)) return [];
  const program = stripPlan(compiled.program, 'refusal', 'roll');
  const rolls = everyStep(program.steps).flatMap((step) =>
    step.kind === 'note' && step.note.kind === 'roll'
      ? { name: step.note.name ?? '', dice: step.note.dice }
      : [],
  );
  return [{ variant, program, rolls, fromZero: diceFromZero(variant) }];
}

/** Or why these rules cannot take a log. */
export function logRules(
  library: Library,
  file: RuleFile,
  wanted: Variant[],
): LogRules | { obstacle: string } {
  const variants = wanted.flatMap((variant) => logVariant(library, file, variant));
  if (variants.length === 0) return { obstacle: 'A log needs a variant that has odds.' };
  const name = resultMeasure(file)?.name ?? file.headline.measure;
  const { type } = variants[0]!.program.measures.find((measure) => measure.name === name)!;
  const { inputs, results, measures } = file;
  return { inputs, results, measures, variants, logged: { name, type } };
}

/** In the order in which a trial gives their values. */
export function measuresOf({ variants }: LogRules): LoggedMeasure[] {
  return variants[0]!.program.measures.map(({ name, type }) => ({ name, type }));
}

export function rollNames(variants: LogVariant[]): string[] {
  return [...new Set(variants.flatMap(({ rolls }) => rolls.map(({ name }) => name)))];
}

export function diceNames({ variants }: LogRules): string[] {
  return [...new Set(variants.flatMap(({ rolls }) => rolls.map(({ dice }) => dice)))];
}
