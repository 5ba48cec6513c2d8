/** Carries a distribution over states through a plan's graph, one stop after another. */
import type { Weights } from '../../probability/weights.ts';
import type { Place } from '../../problems/problem.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { Chain } from './chain.ts';
import {
  distributionIn,
  loadOutcome,
  sumOfTwo,
  type Distribution,
  type StopOutcomes,
} from './distribution.ts';
import { checkSteps, WORK_FOR_A_NEW_STATE, type Effort } from './effort.ts';
import { solveExchange } from './exchange.ts';
import type { End, Graph, LoopStop, RandomStop, Stop } from './graph.ts';
import { Routes, type Route } from './routes.ts';
import { StateSet } from './state-set.ts';
import { outcomesAt, type GraphSolver, type OutcomesAt } from './stop-outcomes.ts';

/** With fewer states than this for each sum, a convolution saves nothing. */
const MIN_STATES_IN_A_SUM = 6;

/** A stop, with what one solution keeps there. */
export interface Station<W> {
  stop: Stop | End;
  waiting?: StateSet<W>;
  outcomesAt?: OutcomesAt<W>;
}

export type Progress<W> = Pick<StopOutcomes<W>, 'steps' | 'depth' | 'unfinished'>;

/** Whether its outcomes are the same whatever the state. */
function isSameForAll(stop: RandomStop): boolean {
  if (stop.kind === 'die') return !stop.threshold && stop.step.sides.op === 'const';
  return stop.kind === 'whole'
    ? stop.inputs.length === 0
    : !stop.trials && stop.graph.inputs.length === 0;
}

export class Propagation<W> implements GraphSolver<W> {
  isCutOff = false;
  readonly weights: Weights<W>;
  readonly effort: Effort;
  readonly places: Place[];
  readonly routes: Routes<Station<W>>;

  /** With a `tagSlot`, each look-up also sends on a copy of the state, tagged with its cell. */
  constructor(plan: Plan, weights: Weights<W>, effort: Effort, tagSlot?: number) {
    [this.weights, this.effort, this.places] = [weights, effort, plan.places];
    this.routes = new Routes(
      plan,
      (stop) => ({ stop, waiting: undefined, outcomesAt: undefined }),
      tagSlot,
    );
  }

  /** The outcomes are the values of the slots that matter at the graph's end. */
  run(graph: Graph, state: Float64Array): StopOutcomes<W> {
    const progress: Progress<W> = { steps: 0, depth: 0 };
    this.#send(this.routes.from(graph.entry), state, this.weights.one);
    this.#follow(graph.schedule, state, progress);
    const states = this.#take(graph.end) ?? new StateSet<W>(graph.end.live);
    states.discard();
    const { width, values, weights } = distributionIn(states);
    return {
      width,
      values,
      weights,
      steps: progress.steps,
      depth: progress.depth,
      unfinished: progress.unfinished,
    };
  }

  /** A loop has none. It may change the state. */
  outcomesAt(station: Station<W>, state: Float64Array): StopOutcomes<W> {
    return (station.outcomesAt ??= outcomesAt(this, station.stop as RandomStop))(state);
  }

  arrive(station: Station<W>, state: Float64Array, weight: W): void {
    const states = (station.waiting ??= new StateSet(station.stop.live, this.effort));
    const { items } = states;
    const row = states.intern(state);
    this.routes.work += states.workToFind;
    if (row < items.length) items[row] = this.weights.add(items[row]!, weight);
    else {
      items.push(weight);
      this.routes.work += WORK_FOR_A_NEW_STATE + states.slots.length;
    }
  }

  abandon(progress: Progress<W>, weight: W): void {
    progress.unfinished = this.weights.add(progress.unfinished ?? this.weights.zero, weight);
  }

  /** Counts the walking done so far against the budget. */
  settleUp(): void {
    this.effort.spend(this.routes.work);
    this.routes.work = 0;
  }

  #send(from: Route<Station<W>>, state: Float64Array, weight: W): void {
    const { routes } = this;
    const station = routes.walk(from, state);
    if (station) this.arrive(station, state, weight);
    if (routes.copies.length > 0)
      for (const copy of routes.copies.splice(0)) this.#send(copy.from, copy.state, weight);
    if (routes.work > 1000) this.settleUp();
  }

  #take(stop: Stop | End): StateSet<W> | undefined {
    const station = this.routes.from(stop).station!;
    const states = station.waiting;
    station.waiting = undefined;
    this.settleUp();
    return states;
  }

  #follow(schedule: Stop[], state: Float64Array, progress: Progress<W>): void {
    for (const stop of schedule) {
      const states = this.#take(stop);
      if (!states) continue;
      if (stop.kind !== 'loop') this.#roll(stop, states, state, progress);
      else if (!stop.open) this.#repeat(stop, states, state, progress);
      else if (!solveExchange(this, stop, states, state, progress))
        new Chain(this, stop, state).solve(states, progress);
      states.discard();
      checkSteps(progress.steps);
    }
  }

  #roll(stop: RandomStop, all: StateSet<W>, state: Float64Array, progress: Progress<W>): void {
    const { weights, routes } = this;
    const station = routes.from(stop).station!;
    const sums = this.#totalsAt(stop, all, state);
    const states = sums ?? all;
    const next = routes.from(sums ? stop.addition!.next : stop.next);
    const outputs = sums ? [stop.addition!.to] : stop.outputs;
    let [steps, depth] = [0, 0];
    for (let row = 0; row < states.size; row++) {
      states.load(row, state);
      const outcomes = this.outcomesAt(station, state);
      [steps, depth] = [Math.max(steps, outcomes.steps), Math.max(depth, outcomes.depth)];
      if (row === 0 && !sums && isSameForAll(stop))
        this.effort.expect(states.size * outcomes.weights.length);
      const totals = sums?.items[row];
      if (outcomes.unfinished !== undefined)
        for (const weight of totals?.weights ?? [all.items[row]!])
          this.abandon(progress, weights.multiply(weight, outcomes.unfinished));
      const sent = totals ? this.#added(stop, totals, outcomes) : outcomes;
      const scale = totals ? weights.one : all.items[row]!;
      for (let outcome = 0; outcome < sent.weights.length; outcome++) {
        states.load(row, state);
        loadOutcome(sent, outcome, outputs, state);
        this.#send(next, state, weights.multiply(scale, sent.weights[outcome]!));
      }
    }
    progress.steps += steps;
    progress.depth += depth;
  }

  /** Where a roll is only added to a total: the totals, for each value of everything else. */
  #totalsAt(
    { addition, live }: RandomStop,
    states: StateSet<W>,
    state: Float64Array,
  ): StateSet<Distribution<W>> | undefined {
    if (!addition || states.size < MIN_STATES_IN_A_SUM) return undefined;
    const sums = new StateSet<{ width: 1; values: number[]; weights: W[] }>(
      live.filter((slot) => slot !== addition.from),
    );
    for (let row = 0; row < states.size; row++) {
      states.load(row, state);
      const totals = (sums.items[sums.intern(state)] ??= { width: 1, values: [], weights: [] });
      totals.values.push(state[addition.from]!);
      totals.weights.push(states.items[row]!);
      if (sums.size * MIN_STATES_IN_A_SUM > states.size) return undefined;
    }
    return sums;
  }

  #added(
    { addition }: RandomStop,
    totals: Distribution<W>,
    { values, weights }: Distribution<W>,
  ): Distribution<W> {
    const signed = addition!.isTakenAway ? weights.map((_, at) => 0 - values[at]!) : values;
    return sumOfTwo(
      this,
      totals,
      { width: 1, values: signed, weights },
      this.places[addition!.site],
    );
  }

  #repeat(loop: LoopStop, entering: StateSet<W>, state: Float64Array, progress: Progress<W>): void {
    const body = this.routes.from(loop.body);
    for (let states: StateSet<W> | undefined = entering; states; states = this.#take(loop)) {
      for (let row = 0; row < states.size; row++) {
        states.load(row, state);
        this.#send(body, state, states.items[row]!);
      }
      states.discard();
      this.#follow(loop.schedule, state, progress);
      progress.depth++;
      checkSteps(++progress.steps);
    }
  }
}
