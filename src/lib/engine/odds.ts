/** The one way to get a plan's odds: solve it, and simulate it where that is too much or is asked for too. */
import { openStream } from '../probability/random-stream.ts';
import { LIMITS } from '../problems/limits.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { FULL_BUDGET } from './budgets.ts';
import { createSampler } from './sampler/sampler.ts';
import { emptyTally, type Tally } from './sampler/tally.ts';
import type { LookupObserver } from './solver/routes.ts';
import { isAlwaysRefused, solve, type Fractions, type Solution } from './solver/solve.ts';

const WORK_FOR_A_TRIAL = 40;

export interface OddsQuestion {
  /** The work that the solver may spend. */
  budget?: number;
  fractions?: Fractions;
  onLookup?: LookupObserver;
  /** Without it, nothing is simulated. The workers run long simulations themselves, by `needsTrials`. */
  sample?: { trials: number; seed: string; name: string; evenIfSolved?: boolean };
}

export function needsTrials(
  solution: Solution | undefined,
  evenIfSolved: boolean = false,
): boolean {
  return !solution || (evenIfSolved && !isAlwaysRefused(solution));
}

/** `work` is what was spent, whether or not it gave a solution. */
export function oddsOf(
  plan: Plan,
  question: OddsQuestion = {},
): { solution?: Solution; tally?: Tally; work: number } {
  const { budget = FULL_BUDGET, fractions = 'all', onLookup, sample } = question;
  const { solution, work } = solve(plan, budget, fractions, onLookup);
  if (!sample?.trials || !needsTrials(solution, sample.evenIfSolved)) return { solution, work };
  const { trials, seed, name } = sample;
  const tally = emptyTally(plan.measures.length);
  const batch = { trials, maxUnfinished: LIMITS.unfinishedTrials, maxSteps: Infinity };
  createSampler(plan, trials)(openStream(seed, name, 0), batch, tally);
  return { solution, tally, work: work + tally.trials * WORK_FOR_A_TRIAL };
}
