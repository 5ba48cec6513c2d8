import { exactWeights } from '../../probability/exact-weights.ts';
import { doubleWeights } from '../../probability/weights.ts';
import { outputSlots, type Plan } from '../../rules/plan/plan.ts';
import { stripPlan } from '../../rules/plan/strip.ts';
import { Chances, type Chance } from './chances.ts';
import { Effort, withinBudget } from './effort.ts';
import { buildGraph } from './graph.ts';
import { measuresApart } from './measures-apart.ts';
import { Propagation } from './propagate.ts';
import { formsOf } from './rewrite/rewrite.ts';
import type { LookupObserver } from './routes.ts';
import { DOUBLES, FRACTIONS, summarise } from './summarise.ts';

/** Past this much work, or this many loop passes, fractions are too long to be worth having. */
const MAX_WORK_FOR_FRACTIONS = { all: 2_000_000, cheap: 3000, none: -1 };
const MAX_STEPS_FOR_FRACTIONS = 600;
/** A plan that takes less is not searched for measures to solve apart. */
const WORK_BEFORE_PARTING = 30_000;

/** Fractions take as long again as doubles, so 'cheap' gives them only to a plan too small for that to show. */
export type Fractions = keyof typeof MAX_WORK_FOR_FRACTIONS;

export type { Chance };

export interface SolvedMeasure {
  /** Only the values that can occur. */
  chances: Chances;
  /** Over the trials that finish. Only for numbers. */
  mean?: Chance;
  /** Where the solution is not complete: any value that it may have missed is among these. */
  possible?: Set<number>;
}

export interface Solution {
  measures: SolvedMeasure[];
  refused?: Chance;
  reasons: number[];
  unfinished?: Chance;
  /** False where a result less likely than 1 in 10¹⁵ may have been missed. */
  complete: boolean;
}

function solveTogether(
  plan: Plan,
  effort: Effort,
  fractions: Fractions,
  onLookup?: LookupObserver,
): Solution | undefined {
  const graph = buildGraph(plan.steps, outputSlots(plan), []);
  const inDoubles = new Propagation(plan, doubleWeights, effort);
  inDoubles.routes.onLookup = onLookup;
  const outcomes = withinBudget(() => inDoubles.run(graph, new Float64Array(plan.slotCount)));
  if (!outcomes) return undefined;
  const most = MAX_WORK_FOR_FRACTIONS[fractions];
  const isSmall = effort.workInFractions <= most && outcomes.depth <= MAX_STEPS_FOR_FRACTIONS;
  const exact =
    isSmall && !inDoubles.isCutOff
      ? withinBudget(() =>
          new Propagation(plan, exactWeights, new Effort(2 * most, true)).run(
            graph,
            new Float64Array(plan.slotCount),
          ),
        )
      : undefined;
  return exact
    ? summarise(plan, graph.end.live, exact, FRACTIONS, true)
    : summarise(plan, graph.end.live, outcomes, DOUBLES, !inDoubles.isCutOff);
}

/** `work` is what it took, solved or not. Without fractions it is several times quicker, and takes the plan as already stripped. */
export function solve(
  fullPlan: Plan,
  budget: number,
  fractions: Fractions,
  onLookup?: LookupObserver,
): { solution?: Solution; work: number } {
  const plan = fractions === 'none' ? fullPlan : stripPlan(fullPlan);
  let work = 0;
  let apart: Plan[] | undefined;
  function solvePart(part: Plan): Solution | undefined {
    for (const { form, maxWork } of formsOf(part)) {
      const effort = new Effort(Math.min(maxWork, budget - work), false);
      if (part === plan && maxWork === Infinity)
        effort.stopAfter(
          Math.min(WORK_BEFORE_PARTING, budget / 3),
          () => (apart = measuresApart(plan)) !== undefined,
        );
      const solved = solveTogether(form, effort, fractions, onLookup);
      work += effort.work;
      if (solved || maxWork >= budget) return solved;
    }
    return undefined;
  }

  const solution = solvePart(plan);
  if (solution || !apart) return { solution, work };
  const parts: Solution[] = [];
  for (const part of apart) {
    const solved = solvePart(part);
    if (!solved) return { work };
    parts.push(solved);
  }
  const byMeasure = new Map(
    apart.flatMap(({ measures }, at) =>
      measures.map((measure, index) => [measure, parts[at]!.measures[index]!] as const),
    ),
  );
  const measures = plan.measures.map((measure) => byMeasure.get(measure)!);
  return {
    solution: { ...parts[0]!, measures, complete: parts.every(({ complete }) => complete) },
    work,
  };
}

export function isAlwaysRefused(solution?: Solution): boolean {
  return solution?.refused?.exact === 1;
}

/** A solution that has come from a worker has its data, but not its methods. */
export function revived(solution: Solution): Solution {
  return {
    ...solution,
    measures: solution.measures.map((one) => ({ ...one, chances: new Chances(one.chances) })),
  };
}
