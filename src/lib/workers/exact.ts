/** Small plans are solved on the spot, and large ones in a worker. */
import {
  alternativesTo,
  relianceOn,
  type Explanation,
  type Reliance,
} from '../wording/assumptions.ts';
import { variantResult } from '../figures/results.ts';
import type { VariantPlan, Study } from '../figures/study.ts';
import { needsTrials, oddsOf } from '../engine/odds.ts';
import { QUICK_BUDGET } from '../engine/budgets.ts';
import { revived, type Fractions, type Solution } from '../engine/solver/solve.ts';
import { solveUsage, type Usage } from '../engine/usage.ts';
import { ProblemError, unwrap } from '../problems/problem.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import type { WorkerPool } from './worker-pool.ts';

export function solveQuickly(
  { plan }: VariantPlan,
  fractions: Fractions = 'all',
): Solution | undefined {
  return (
    plan &&
    oddsOf(fractions === 'none' ? stripPlan(plan) : plan, { budget: QUICK_BUDGET, fractions })
      .solution
  );
}

/** By variant, the plans that a comparison simulates. */
export function plansToSimulate(
  { variantPlans }: Study,
  solutions: (Solution | undefined)[],
  evenIfSolved: boolean,
): Map<string, Plan> {
  return new Map(
    variantPlans.flatMap(({ variant, plan }, index) =>
      plan && needsTrials(solutions[index], evenIfSolved) ? [[variant.id, plan] as const] : [],
    ),
  );
}

/** Undefined where a table is missing, or where the plan is too large even for a worker. */
export async function solveInWorker(
  workerPool: WorkerPool,
  { plan }: VariantPlan,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  const solution = plan && unwrap(await workerPool.run(({ api }) => api.solve(plan), signal));
  return solution && revived(solution);
}

export async function solveVariant(
  workerPool: WorkerPool,
  variantPlan: VariantPlan,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  return solveQuickly(variantPlan) ?? solveInWorker(workerPool, variantPlan, signal);
}

async function usageOf(
  workerPool: WorkerPool,
  { plan }: VariantPlan,
  signal: AbortSignal,
): Promise<Usage | undefined> {
  if (!plan) return undefined;
  return (
    solveUsage(plan, QUICK_BUDGET / 4) ??
    unwrap(await workerPool.run(({ api }) => api.usage(plan), signal))
  );
}

/** Solves the study again under every other reading of its assumptions. */
async function reliancesOf(
  workerPool: WorkerPool,
  study: Study,
  solutions: (Solution | undefined)[],
  signal: AbortSignal,
): Promise<Reliance[]> {
  const alternatives = alternativesTo(study);
  if (alternatives.length === 0) return [];
  const results = study.variantPlans.map((variantPlan, index) =>
    variantResult(variantPlan, solutions[index]),
  );
  const found = new Map<string, Reliance>();
  for (const alternative of alternatives) {
    const flipped = await Promise.all(
      alternative.study.variantPlans.map(async (variantPlan, index) => {
        try {
          return solutions[index] && (await solveVariant(workerPool, variantPlan, signal));
        } catch (error) {
          // A fault under another reading is no reason to withhold the odds under this one.
          if (error instanceof ProblemError) return undefined;
          throw error;
        }
      }),
    );
    const reliance = relianceOn(alternative, flipped, results);
    if (reliance && !found.has(reliance.input.name)) found.set(reliance.input.name, reliance);
  }
  return [...found.values()];
}

/** The cells and assumptions behind a study's odds. Without `solutions`, the assumptions are not read other ways. */
export async function explainOdds(
  workerPool: WorkerPool,
  study: Study,
  solutions: (Solution | undefined)[] | undefined,
  signal: AbortSignal,
): Promise<Explanation> {
  const reliances = solutions ? await reliancesOf(workerPool, study, solutions, signal) : [];
  const usages: Explanation['usages'] = [];
  // One at a time, so that a simulation has a worker too.
  for (const variantPlan of study.variantPlans)
    usages.push(await usageOf(workerPool, variantPlan, signal));
  return { reliances, usages };
}
