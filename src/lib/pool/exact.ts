/** Small plans are solved on the spot, and large ones in a worker. */
import {
  alternativesTo,
  relianceOn,
  type Explanation,
  type Reliance,
} from '../analysis/assumptions.ts';
import { variantResult } from '../analysis/results.ts';
import type { Entry, Study } from '../analysis/study.ts';
import { needsTrials, oddsOf, QUICK_BUDGET } from '../engine/odds.ts';
import { type Fractions, type Solution } from '../engine/solver/solve.ts';
import { solveUsage, type Usage } from '../engine/usage.ts';
import { ProblemError, unwrap } from '../problems/problem.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { stripPlan } from '../rules/plan/strip.ts';
import type { Pool } from './pool.ts';

export function solveQuickly({ plan }: Entry, fractions: Fractions = 'all'): Solution | undefined {
  return (
    plan &&
    oddsOf(fractions === 'none' ? stripPlan(plan) : plan, { budget: QUICK_BUDGET, fractions })
      .solution
  );
}

/** By variant, the plans that a comparison simulates. */
export function plansToSimulate(
  { entries }: Study,
  solutions: (Solution | undefined)[],
  evenIfSolved: boolean,
): Map<string, Plan> {
  return new Map(
    entries.flatMap(({ variant, plan }, index) =>
      plan && needsTrials(solutions[index], evenIfSolved) ? [[variant.id, plan] as const] : [],
    ),
  );
}

/** Undefined where a table is missing, or where the plan is too large even for a worker. */
export async function solveInWorker(
  pool: Pool,
  { plan }: Entry,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  return plan && unwrap(await pool.run(({ api }) => api.solve(plan), signal));
}

export async function solveEntry(
  pool: Pool,
  entry: Entry,
  signal: AbortSignal,
): Promise<Solution | undefined> {
  return solveQuickly(entry) ?? solveInWorker(pool, entry, signal);
}

async function usageOf(
  pool: Pool,
  { plan }: Entry,
  signal: AbortSignal,
): Promise<Usage | undefined> {
  if (!plan) return undefined;
  return (
    solveUsage(plan, QUICK_BUDGET / 4) ??
    unwrap(await pool.run(({ api }) => api.usage(plan), signal))
  );
}

/** Solves the study again under every other reading of its assumptions. */
async function reliancesOf(
  pool: Pool,
  study: Study,
  solutions: (Solution | undefined)[],
  signal: AbortSignal,
): Promise<Reliance[]> {
  const results = study.entries.map((entry, index) => variantResult(entry, solutions[index]));
  const found = new Map<string, Reliance>();
  for (const alternative of alternativesTo(study)) {
    const flipped = await Promise.all(
      alternative.study.entries.map(async (entry, index) => {
        try {
          return solutions[index] && (await solveEntry(pool, entry, signal));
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
  pool: Pool,
  study: Study,
  solutions: (Solution | undefined)[] | undefined,
  signal: AbortSignal,
): Promise<Explanation> {
  const reliances = solutions ? await reliancesOf(pool, study, solutions, signal) : [];
  const usages: Explanation['usages'] = [];
  // One at a time, so that a simulation has a worker too.
  for (const entry of study.entries) usages.push(await usageOf(pool, entry, signal));
  return { reliances, usages };
}
