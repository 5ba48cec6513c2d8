/** Small plans are solved on the spot, and large ones in a worker. */
import { alternativesTo, relianceOn, type Reliance } from '../analysis/assumptions.ts';
import { variantResult } from '../analysis/results.ts';
import type { Entry, Study } from '../analysis/study.ts';
import { QUICK_BUDGET, solve, type Solution } from '../engine/solver/solve.ts';
import { solveUsage, type Usage } from '../engine/usage.ts';
import { ProblemError, unwrap } from '../problems/problem.ts';
import type { Pool } from './pool.ts';

/** Fractions take as long again as doubles, which is nothing for a plan this small. */
const MOST_WORK_FOR_FRACTIONS = { all: undefined, cheap: 3000, none: -1 };

export function solveQuickly(
  { plan }: Entry,
  fractions: keyof typeof MOST_WORK_FOR_FRACTIONS = 'all',
): Solution | undefined {
  return plan && solve(plan, QUICK_BUDGET, MOST_WORK_FOR_FRACTIONS[fractions]);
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

export async function usageOf(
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
export async function reliancesOf(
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
