/** A variant's odds in any situation, from plain data that can be sent to a worker. */
import { oddsOf } from '../engine/odds.ts';
import { FULL_BUDGET } from '../engine/budgets.ts';
import { smallSolver } from '../engine/solver/solve-small.ts';
import { DOUBLES, FRACTIONS } from '../engine/solver/summarise.ts';
import { attempt, describeCause } from '../problems/problem.ts';
import type { Library } from '../rules/library.ts';
import { bind, bindSome, type Program } from '../rules/plan/bind.ts';
import { everyStep } from '../rules/plan/traverse.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import type { RuleFile, Situation, Variant } from '../rules/rule-file.ts';
import { asPlainData, variantResult, type VariantResult } from './results.ts';
import type { Study } from './study.ts';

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

export function compiledVariantsOf({ library, file, variantPlans }: Study): CompiledVariant[] {
  return variantPlans.map(({ variant }) => compiledVariantOf(library, file, variant));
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

/** As `oddsAt`, and quicker where one variant is asked about many situations. */
export function oddsAcross(
  { variant, program: whole, missingTable }: CompiledVariant,
  situations: Situation[],
  settings: OddsSettings,
): (situation: Situation) => Odds {
  const shared = [...(situations[0] ?? [])].filter(([name, value]) =>
    situations.every((situation) => situation.get(name) === value),
  );
  const program = whole && bindSome(whole, shared);
  const small =
    program &&
    !settings.simulatesAll &&
    (settings.wantsFractions ? smallSolver(program, FRACTIONS) : smallSolver(program, DOUBLES));
  const plan = small ? bind(program, new Map()) : undefined;
  const quoting = new Set(
    everyStep(plan?.steps ?? []).flatMap((step) =>
      step.kind === 'note' && step.note.kind === 'refusal' && step.values.length > 0
        ? step.note.reason
        : [],
    ),
  );
  return (situation) => {
    const solved = small ? attempt(() => small(situation)) : undefined;
    if (!solved?.ok) return oddsAt({ variant, program, missingTable }, situation, settings);
    const { solution, work } = solved.value;
    // A reason for refusing may quote the situation.
    const own = solution.reasons.some((reason) => quoting.has(reason))
      ? bind(program!, situation)
      : plan;
    return { ...asPlainData(variantResult({ variant, plan: own, standIns: [] }, solution)), work };
  };
}
