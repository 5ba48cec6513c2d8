/** The solution of an expression, packed so that a million totals are cheap to send and to keep. */
import { QUICK_BUDGET } from '../engine/budgets.ts';
import { oddsOf } from '../engine/odds.ts';
import type { Chance } from '../engine/solver/solve.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { DiceExpression } from './dice-expression.ts';
import type { Job, Steps } from './job.ts';

export interface SolvedTotals {
  /** Rising. */
  values: Float64Array;
  chances: Float64Array;
  /** For each value, its position in `fractions`. Neighbours that are alike share one. */
  fractionAt: Uint32Array;
  fractions: (string | null)[];
  mean?: Chance;
  unfinished?: Chance;
  /** False where totals too rare to matter are not listed. */
  complete: boolean;
}

/** Undefined where the plan is too large for the budget. */
export function solveTotals(plan: Plan, budget?: number): SolvedTotals | undefined {
  const { solution } = oddsOf(plan, { budget });
  if (!solution) return undefined;
  const { chances: solved, mean } = solution.measures[0]!;
  const values = new Float64Array(solved.size);
  let filled = 0;
  for (const value of solved.keys()) values[filled++] = value;
  const [chances, fractionAt] = [new Float64Array(filled), new Uint32Array(filled)];
  const fractions: (string | null)[] = [];
  values.sort().forEach((value, at) => {
    const { exact, fraction } = solved.get(value)!;
    if (fractions.at(-1) !== fraction) fractions.push(fraction);
    chances[at] = exact;
    fractionAt[at] = fractions.length - 1;
  });
  const { unfinished, complete } = solution;
  return { values, chances, fractionAt, fractions, mean, unfinished, complete };
}

export function isVeryWide({ bounds: { low, high } }: DiceExpression): boolean {
  return high - low > QUICK_BUDGET && high - low < Infinity;
}

/** For the calling thread. Very wide dice are not even tried there, which saves memory. */
export function solveTotalsQuickly(expression: DiceExpression): SolvedTotals | undefined {
  return isVeryWide(expression) ? undefined : solveTotals(expression.plan, QUICK_BUDGET);
}

export function totalsJob(plan: Plan): Job<SolvedTotals | undefined> {
  let solved: SolvedTotals | undefined;
  function* steps(): Steps {
    solved = solveTotals(plan);
    yield;
  }
  return { steps: steps(), share: () => 0, result: () => solved };
}
