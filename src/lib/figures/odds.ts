/** A variant's odds in any situation, from plain data that can be sent to a worker. */
import { oddsOf } from '../engine/odds.ts';
import { FULL_BUDGET } from '../engine/budgets.ts';
import { attempt, describeCause } from '../problems/problem.ts';
import type { Library } from '../rules/library.ts';
import { bind, type Program } from '../rules/plan/bind.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import type { RuleFile, Situation, Variant } from '../rules/rule-file.ts';
import { asPlainData, variantResult, type VariantResult } from './results.ts';

export interface CompiledVariant {
  variant: Variant;
  program?: Program;
  missingTable?: string;
}

export interface Odds extends VariantResult {
  /** The rules ran into a fault, such as a gap in a table. `reason` says what. */
  isFault?: boolean;
  /** What the solver and the sampler spent on it. */
  work: number;
}

export interface OddsSettings {
  /** For what is too large to solve. */
  trials: number;
  seed: string;
  simulatesAll?: boolean;
  wantsFractions?: boolean;
  budget?: number;
}

/** Many situations are asked about, so each gets less of the solver than a comparison does. */
const DEFAULT_BUDGET = FULL_BUDGET / 6;

export function compiledVariantOf(
  library: Library,
  file: RuleFile,
  variant: Variant,
): CompiledVariant {
  const compiled = library.compile(file, variant);
  return 'program' in compiled
    ? { variant, program: stripPlan(compiled.program, 'refusal') }
    : { variant, missingTable: compiled.missingTable };
}

export function oddsAt(
  { variant, program, missingTable }: CompiledVariant,
  situation: Situation,
  { trials, seed, simulatesAll, wantsFractions, budget = DEFAULT_BUDGET }: OddsSettings,
): Odds {
  const variantPlan = { variant, missingTable, standIns: [] };
  if (!program) return { ...variantResult(variantPlan), work: 0 };
  const odds = attempt((): Odds => {
    const plan = bind(program, situation);
    const name = JSON.stringify([variant.id, ...situation.values()]);
    const { solution, tally, work } = oddsOf(plan, {
      budget,
      fractions: wantsFractions ? 'all' : 'none',
      sample: { trials, seed, name, evenIfSolved: simulatesAll },
    });
    return { ...asPlainData(variantResult({ ...variantPlan, plan }, solution, tally)), work };
  });
  if (odds.ok) return odds.value;
  const reason = describeCause(odds.problem);
  return { ...variantResult(variantPlan), status: 'not-allowed', reason, isFault: true, work: 0 };
}
