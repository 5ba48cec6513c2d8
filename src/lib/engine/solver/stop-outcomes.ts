/** What can happen to a state at a stop. Each answer is worked out once for the values that it rests on. */
import { sumOfWeights } from '../../probability/weights.ts';
import type { Place } from '../../problems/problem.ts';
import { checkSides } from '../../rules/plan/evaluate.ts';
import { kept, Powers, type Solving, type StopOutcomes } from './distribution.ts';
import { checkSteps } from './effort.ts';
import { formulaOf, type Formula } from './formula.ts';
import type { BlockStop, DieStop, Graph, RandomStop } from './graph.ts';
import { PoolSolver } from './pool.ts';
import { StateSet } from './state-set.ts';

/** It may change the state. */
export type OutcomesAt<W> = (state: Float64Array) => StopOutcomes<W>;

export interface GraphSolver<W> extends Solving<W> {
  readonly places: Place[];
  run(graph: Graph, state: Float64Array): StopOutcomes<W>;
}

function onceFor<T>(
  solver: Solving<unknown>,
  inputs: number[],
  work: (state: Float64Array) => T,
): (state: Float64Array) => T {
  const known = new StateSet<T>(inputs, solver.effort);
  return (state) => (known.items[known.intern(state)] ??= work(state));
}

function facesLikeTheFirst(
  test: Formula,
  slots: number[],
  sides: number,
  state: Float64Array,
): number {
  const outcomeOf = (face: number): number => {
    for (const slot of slots) state[slot] = face;
    return test(state);
  };
  const first = outcomeOf(1);
  let [low, high] = [1, sides];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (outcomeOf(middle) === first) low = middle;
    else high = middle - 1;
  }
  return low;
}

function ofDie<W>(solver: GraphSolver<W>, { step, threshold }: DieStop): OutcomesAt<W> {
  const { weights, places, effort } = solver;
  const sidesIn = formulaOf(step.sides, places);
  const test = threshold && formulaOf(threshold.test, places);
  const known = new Map<number, StopOutcomes<W>>();
  function fallsOf(sides: number, alike: number): StopOutcomes<W> {
    const share = (count: number): W => weights.share(weights.one, sides, count);
    const fixed = { width: 1, steps: 0, depth: 0 };
    // One face stands for all those that go the same way.
    if (alike === sides) return { ...fixed, values: [1], weights: [weights.one] };
    if (alike > 0)
      return { ...fixed, values: [1, alike + 1], weights: [share(alike), share(sides - alike)] };
    effort.spendOnProducts(sides);
    const values = new Int32Array(sides).map((_, face) => face + 1);
    return { ...fixed, values, weights: new Array<W>(sides).fill(share(1)) };
  }
  return (state) => {
    const sides = checkSides(sidesIn(state), places[step.site]);
    const alike = test ? facesLikeTheFirst(test, threshold.slots, sides, state) : 0;
    const key = alike === 0 ? sides : sides * sides + alike + 2 ** 20;
    return known.get(key) ?? known.set(key, kept(solver, fallsOf(sides, alike))).get(key)!;
  };
}

function ofTrials<W>(solver: GraphSolver<W>, { graph, trials }: BlockStop): OutcomesAt<W> {
  const { weights, places } = solver;
  const timesIn = formulaOf(trials!.times, places);
  const width = graph.end.live.length;
  const trialIn = onceFor(solver, graph.inputs, (state) => {
    const one = kept(solver, solver.run(graph, state));
    return { one, powers: new Powers(solver, one, places[trials!.site]) };
  });
  const none = {
    width,
    values: new Array<number>(width).fill(0),
    weights: [weights.one],
    steps: 0,
    depth: 0,
  };
  return (state) => {
    const times = timesIn(state);
    if (times <= 0) return none;
    const { one, powers } = trialIn(state);
    const steps = checkSteps(times * (one.steps + 1));
    const sum = powers.of(times);
    const unfinished =
      one.unfinished === undefined
        ? undefined
        : weights.subtract(weights.one, sumOfWeights(weights, sum.weights));
    return {
      width,
      values: sum.values,
      weights: sum.weights,
      steps,
      depth: times * (one.depth + 1),
      unfinished,
    };
  };
}

export function outcomesAt<W>(solver: GraphSolver<W>, stop: RandomStop): OutcomesAt<W> {
  if (stop.kind === 'die') return ofDie(solver, stop);
  if (stop.kind === 'whole') {
    const pool = new PoolSolver(solver, stop.step, solver.places);
    return onceFor(solver, stop.inputs, (state) => kept(solver, pool.solve(state)));
  }
  if (stop.trials) return ofTrials(solver, stop);
  return onceFor(solver, stop.graph.inputs, (state) => kept(solver, solver.run(stop.graph, state)));
}
