import { toRatio } from '../../probability/exact-number.ts';
import {
  doubleWeights,
  exactWeights,
  writeRational,
  type Rational,
  type Weights,
} from '../../probability/weights.ts';
import { outputSlots, type Plan } from '../../rules/plan/plan.ts';
import { withPlainDice } from '../sampler/plain-dice.ts';
import { sealRounds } from '../sampler/seal-rounds.ts';
import { stripPlan } from '../../rules/plan/strip.ts';
import { buildGraph, type Graph } from './graph.ts';
import { OverBudget, Propagation, type LookupObserver, type Outcomes } from './propagate.ts';

/** Past this much work, or this many loop passes, fractions are too long to be worth having. */
const MAX_WORK_FOR_FRACTIONS = { all: 2_000_000, cheap: 3000, none: -1 };
const MAX_STEPS_FOR_FRACTIONS = 600;
const LONGEST_FRACTION = 200;

/** Fractions take as long again as doubles, so 'cheap' gives them only to a plan too small for that to show. */
export type Fractions = keyof typeof MAX_WORK_FOR_FRACTIONS;

export interface Chance {
  /** Exactly 1 only where the event is certain, and never 0. */
  exact: number;
  fraction: string | null;
}

export interface SolvedMeasure {
  /** Only the values that can occur. */
  chances: Map<number, Chance>;
  /** Over the trials that finish. Only for numbers. */
  mean?: Chance;
}

export interface Solution {
  measures: SolvedMeasure[];
  refused?: Chance;
  reasons: number[];
  unfinished?: Chance;
  /** False where a result less likely than 1 in 10¹⁵ may have been missed. */
  complete: boolean;
}

/** Gives undefined where the plan is too large for the budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/** `work` is what it took, solved or not. Without fractions it is several times quicker, and takes the plan as already stripped. */
export function solve(
  fullPlan: Plan,
  budget: number,
  fractions: Fractions,
  onLookup?: LookupObserver,
): { solution?: Solution; work: number } {
  const plan = sealRounds(withPlainDice(fractions === 'none' ? fullPlan : stripPlan(fullPlan)));
  const graph = withinBudget(() => buildGraph(plan.steps, outputSlots(plan), []));
  if (!graph) return { work: 0 };
  const inDoubles = new Propagation(plan, doubleWeights, budget);
  inDoubles.onLookup = onLookup;
  const solution = withinBudget(() => {
    const outcomes = inDoubles.run(graph, new Float64Array(plan.slotCount));
    const isSmall =
      inDoubles.work <= MAX_WORK_FOR_FRACTIONS[fractions] &&
      outcomes.steps <= MAX_STEPS_FOR_FRACTIONS;
    const exact = isSmall && !inDoubles.truncated ? solveExactly(plan, graph) : undefined;
    return exact ?? summarise(plan, outcomes, DOUBLES, !inDoubles.unexplored);
  });
  return { solution, work: inDoubles.work };
}

function solveExactly(plan: Plan, graph: Graph): Solution | undefined {
  const propagation = new Propagation(plan, exactWeights, Infinity);
  const outcomes = propagation.run(graph, new Float64Array(plan.slotCount));
  return propagation.truncated ? undefined : summarise(plan, outcomes, FRACTIONS, true);
}

interface Reporting<W> {
  weights: Weights<W>;
  fromValue(value: number): W;
  divide(a: W, b: W): W;
  fraction(weight: W): string | null;
}

const DOUBLES: Reporting<number> = {
  weights: doubleWeights,
  fromValue: (value) => value,
  divide: (a, b) => a / b,
  fraction: () => null,
};

const FRACTIONS: Reporting<Rational> = {
  weights: exactWeights,
  fromValue(value) {
    const [top, bottom] = toRatio(value);
    return { top: BigInt(top), bottom: BigInt(bottom) };
  },
  divide: (a, b) => ({ top: a.top * b.bottom, bottom: a.bottom * b.top }),
  fraction(weight) {
    const text = writeRational(weight);
    return text.length <= LONGEST_FRACTION ? text : null;
  },
};

function summarise<W>(
  plan: Plan,
  { states, unfinished }: Outcomes<W>,
  reporting: Reporting<W>,
  complete: boolean,
): Solution {
  const { weights } = reporting;
  const sums = plan.measures.map(() => new Map<number, W>());
  const reasons = new Set<number>();
  let [finished, refused] = [weights.zero, weights.zero];
  const state = new Float64Array(plan.slotCount);
  states.items.forEach((weight, row) => {
    states.load(row, state);
    if (state[plan.refusalSlot] !== 0) {
      reasons.add(state[plan.refusalSlot]!);
      refused = weights.add(refused, weight);
      return;
    }
    finished = weights.add(finished, weight);
    plan.measures.forEach(({ slot }, index) => {
      const sum = sums[index]!;
      sum.set(state[slot]!, weights.add(sum.get(state[slot]!) ?? weights.zero, weight));
    });
  });

  const report = (weight: W): Chance => ({
    exact: weights.toNumber(weight),
    fraction: reporting.fraction(weight),
  });
  const otherEndings = Number(reasons.size > 0) + Number(unfinished !== undefined);
  // Rounding must never turn "nearly" into "certain" or "impossible", nor the other way.
  function chance(weight: W, valueCount: number): Chance {
    if (complete && valueCount + otherEndings === 1) return { exact: 1, fraction: '1' };
    const { exact, fraction } = report(weight);
    return { exact: Math.min(1 - Number.EPSILON / 2, Math.max(Number.MIN_VALUE, exact)), fraction };
  }

  const measures = sums.map((sum, index): SolvedMeasure => {
    const chances = new Map([...sum].map(([value, weight]) => [value, chance(weight, sum.size)]));
    if (plan.measures[index]!.type !== 'number' || sum.size === 0) return { chances };
    const total = [...sum].reduce(
      (sofar, [value, weight]) =>
        weights.add(sofar, weights.multiply(reporting.fromValue(value), weight)),
      weights.zero,
    );
    return { chances, mean: report(reporting.divide(total, finished)) };
  });
  const valueCount = sums[0]?.size ?? 1;
  return {
    measures,
    refused: reasons.size > 0 ? chance(refused, valueCount) : undefined,
    reasons: [...reasons],
    unfinished: unfinished === undefined ? undefined : chance(unfinished, valueCount),
    complete,
  };
}

export function isAlwaysRefused(solution?: Solution): boolean {
  return solution?.refused?.exact === 1;
}
