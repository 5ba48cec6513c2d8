/** A variant's odds in any situation, from plain data that can be sent to a worker. */
import { createSampler } from '../engine/sampler/sampler.ts';
import { emptyTally, type Tally } from '../engine/sampler/tally.ts';
import { FULL_BUDGET, solve, solveInDoubles } from '../engine/solver/solve.ts';
import { openStream } from '../probability/random-stream.ts';
import { LIMITS } from '../problems/limits.ts';
import { attempt, describeCause } from '../problems/problem.ts';
import type { Library } from '../rules/library.ts';
import { bind, type Program } from '../rules/plan/bind.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import type { RuleFile, Situation, Variant } from '../rules/rule-file.ts';
import { isAlwaysRefused, variantResult, type VariantResult } from './results.ts';

export interface Contender {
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
const USUAL_BUDGET = FULL_BUDGET / 6;
const WORK_FOR_A_TRIAL = 40;

export function contenderOf(library: Library, file: RuleFile, variant: Variant): Contender {
  const compiled = library.compile(file, variant);
  return 'program' in compiled
    ? { variant, program: stripPlan(compiled.program, 'refusal') }
    : { variant, missingTable: compiled.missingTable };
}

function sampleInPlace(plan: Plan, trials: number, seed: string, name: string): Tally {
  const tally = emptyTally(plan.measures.length);
  const batch = { trials, mostUnfinished: LIMITS.unfinishedTrials, mostSteps: Infinity };
  createSampler(plan, trials)(openStream(seed, name, 0), batch, tally);
  return tally;
}

export function oddsAt(
  { variant, program, missingTable }: Contender,
  situation: Situation,
  { trials, seed, simulatesAll, wantsFractions, budget = USUAL_BUDGET }: OddsSettings,
): Odds {
  const entry = { variant, missingTable, standIns: [] };
  if (!program) return { ...variantResult(entry), work: 0 };
  const odds = attempt((): Odds => {
    const plan = bind(program, situation);
    const { solution, work } = wantsFractions
      ? { solution: solve(plan, budget), work: 0 }
      : solveInDoubles(plan, budget);
    const tally =
      trials > 0 && (!solution || (simulatesAll && !isAlwaysRefused(solution)))
        ? sampleInPlace(plan, trials, seed, JSON.stringify([variant.id, ...situation.values()]))
        : undefined;
    return {
      ...variantResult({ ...entry, plan }, solution, tally),
      work: work + (tally?.trials ?? 0) * WORK_FOR_A_TRIAL,
    };
  });
  if (odds.ok) return odds.value;
  const reason = describeCause(odds.problem);
  return { ...variantResult(entry), status: 'not-allowed', reason, isFault: true, work: 0 };
}
