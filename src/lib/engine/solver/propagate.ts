/** Carries a distribution over states through a plan's graph. */
import type { Weights } from '../../probability/weights.ts';
import { LIMITS } from '../../problems/limits.ts';
import { checkSides, evaluate } from '../../rules/plan/evaluate.ts';
import { lookUp, type Lookup } from '../../rules/plan/look-up.ts';
import type { LookupStep, Note, Plan } from '../../rules/plan/plan.ts';
import { eventCodes } from '../cell-events.ts';
import type { BlockStop, DieStop, End, Graph, LoopStop, Node, Stop } from './graph.ts';
import { LoopWatch, NEGLIGIBLE } from './loop-watch.ts';
import { StateSet } from './state-set.ts';

export class OverBudget extends Error {}

export type LookupObserver = (lookup: Lookup) => void;

export interface Outcomes<W> {
  states: StateSet<W>;
  /** Absent where every trial ends. */
  unfinished?: W;
  /** No trial takes more loop passes than this. */
  steps: number;
}

type Progress<W> = Omit<Outcomes<W>, 'states'>;

/** A new state costs memory as well as time. */
const WORK_FOR_A_NEW_STATE = 4;

export class Propagation<W> {
  work = 0;
  /** Set once a negligible remainder has been dropped, after which no chance is exact. */
  truncated = false;
  /** Set where that remainder might have led to results that were not found. */
  unexplored = false;
  onLookup?: LookupObserver;
  readonly notesReached = new Set<Note>();
  readonly #plan: Plan;
  readonly #weights: Weights<W>;
  readonly #budget: number;
  readonly #tagSlot?: number;
  readonly #waiting = new Map<Stop | End, StateSet<W>>();
  readonly #solvedBlocks = new Map<BlockStop, StateSet<Outcomes<W>>>();

  /** With a `tagSlot`, each look-up also sends on a copy of the state, tagged with its cell. */
  constructor(plan: Plan, weights: Weights<W>, budget: number, tagSlot?: number) {
    this.#plan = plan;
    this.#weights = weights;
    this.#budget = budget;
    this.#tagSlot = tagSlot;
  }

  run(graph: Graph, state: Float64Array): Outcomes<W> {
    const progress: Progress<W> = { steps: 0 };
    this.#walk(graph.entry, state, this.#weights.one);
    this.#follow(graph.schedule, state, progress);
    return { ...progress, states: this.#take(graph.end) ?? new StateSet(graph.end.live) };
  }

  #take(stop: Stop | End): StateSet<W> | undefined {
    const states = this.#waiting.get(stop);
    this.#waiting.delete(stop);
    return states;
  }

  #follow(schedule: Stop[], state: Float64Array, progress: Progress<W>): void {
    for (const stop of schedule) {
      const states = this.#take(stop);
      if (!states) continue;
      if (stop.kind === 'die') this.#roll(stop, states, state);
      else if (stop.kind === 'block') this.#enter(stop, states, state, progress);
      else this.#loop(stop, states, state, progress);
    }
  }

  /** Runs one state through everything that needs no dice, and leaves it at the next stop. */
  #walk(from: Node, state: Float64Array, weight: W): void {
    const { places } = this.#plan;
    let node = from;
    for (let work = 1; ; work++) {
      if (node.kind === 'set') {
        state[node.slot] = evaluate(node.value, state, places);
        node = node.next;
      } else if (node.kind === 'branch') {
        node = evaluate(node.test, state, places) ? node.yes : node.no;
      } else if (node.kind === 'note') {
        this.notesReached.add(node.note);
        node = node.next;
      } else if (node.kind === 'lookup') {
        if (!this.#lookUp(node.step, node.next, state, weight)) return;
        node = node.next;
      } else {
        return this.#arrive(node, state, weight, work);
      }
    }
  }

  #arrive(stop: Stop | End, state: Float64Array, weight: W, work: number): void {
    let states = this.#waiting.get(stop);
    if (!states) this.#waiting.set(stop, (states = new StateSet(stop.live)));
    const row = states.intern(state);
    const isNew = row === states.items.length;
    states.items[row] = isNew ? weight : this.#weights.add(states.items[row]!, weight);
    this.work += work + (isNew ? WORK_FOR_A_NEW_STATE + stop.live.length : 0);
    if (this.work > this.#budget) throw new OverBudget();
  }

  /** Gives false for a tagged copy that meets its cell again: only the last use is counted. */
  #lookUp(step: LookupStep, next: Node, state: Float64Array, weight: W): boolean {
    const lookup = lookUp(this.#plan, step, state);
    this.onLookup?.(lookup);
    if (this.#tagSlot === undefined) return true;

    const codes = eventCodes(this.#plan, lookup);
    const tag = state[this.#tagSlot]!;
    if (tag !== 0) return !codes.includes(tag);
    for (const code of codes) {
      const copy = state.slice();
      copy[this.#tagSlot] = code;
      this.#walk(next, copy, weight);
    }
    return true;
  }

  #roll({ step, next, threshold }: DieStop, states: StateSet<W>, state: Float64Array): void {
    const { places } = this.#plan;
    for (let row = 0; row < states.size; row++) {
      states.load(row, state);
      const sides = checkSides(evaluate(step.sides, state, places), places[step.site]);
      const alike = threshold ? this.#facesLikeTheFirst(threshold, sides, state) : 1;
      // One face stands for all those that go the same way.
      for (
        let face = 1, count = alike;
        face <= sides;
        face += count, count = threshold ? sides - alike : 1
      ) {
        states.load(row, state);
        state[step.slot] = face;
        this.#walk(next, state, this.#weights.share(states.items[row]!, sides, count));
      }
    }
  }

  #facesLikeTheFirst(
    { test, slots }: NonNullable<DieStop['threshold']>,
    sides: number,
    state: Float64Array,
  ): number {
    const outcomeOf = (face: number): number => {
      for (const slot of slots) state[slot] = face;
      return evaluate(test, state, this.#plan.places);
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

  /** A sealed block is solved once for each set of values that it reads. */
  #enter(stop: BlockStop, states: StateSet<W>, state: Float64Array, progress: Progress<W>): void {
    const solved = this.#solvedBlocks.get(stop) ?? new StateSet<Outcomes<W>>(stop.graph.inputs);
    this.#solvedBlocks.set(stop, solved);
    let longest = 0;
    for (let row = 0; row < states.size; row++) {
      states.load(row, state);
      const outcomes = (solved.items[solved.intern(state)] ??= this.run(stop.graph, state));
      const weight = states.items[row]!;
      for (let outcome = 0; outcome < outcomes.states.size; outcome++) {
        states.load(row, state);
        outcomes.states.load(outcome, state);
        this.#walk(
          stop.next,
          state,
          this.#weights.multiply(weight, outcomes.states.items[outcome]!),
        );
      }
      if (outcomes.unfinished !== undefined) {
        this.#abandon(progress, this.#weights.multiply(weight, outcomes.unfinished));
      }
      longest = Math.max(longest, outcomes.steps);
    }
    this.#countSteps(progress, longest);
  }

  #loop(loop: LoopStop, entering: StateSet<W>, state: Float64Array, progress: Progress<W>): void {
    const watch = loop.open ? new LoopWatch(loop.live) : undefined;
    for (let states: StateSet<W> | undefined = entering; states;) {
      const verdict =
        watch?.judge(states, this.#weights.toNumber(this.#total(states)), state) ?? 'carry-on';
      if (verdict === 'trapped') return this.#abandon(progress, this.#total(states));
      if (verdict !== 'carry-on') {
        this.truncated = true;
        this.unexplored ||= verdict === 'negligible-unexplored';
        return;
      }
      const stepsBefore = progress.steps;
      const returning = this.#pass(loop, states, state, progress);
      this.#countSteps(progress, 1);
      if (returning && this.#isSameSingleState(states, returning, state)) {
        return this.#sumSeries(
          loop,
          states.items[0]!,
          returning,
          state,
          progress,
          progress.steps - stepsBefore,
        );
      }
      states = returning;
    }
  }

  #pass(
    loop: LoopStop,
    states: StateSet<W>,
    state: Float64Array,
    progress: Progress<W>,
  ): StateSet<W> | undefined {
    for (let row = 0; row < states.size; row++) {
      states.load(row, state);
      this.#walk(loop.body, state, states.items[row]!);
    }
    this.#follow(loop.schedule, state, progress);
    return this.#take(loop);
  }

  /** "Roll again" comes back to the state it left, so all later passes can be taken as one. */
  #sumSeries(
    loop: LoopStop,
    before: W,
    returning: StateSet<W>,
    state: Float64Array,
    progress: Progress<W>,
    stepsPerPass: number,
  ): void {
    const again = returning.items[0]!;
    const ratio = this.#weights.toNumber(again) / this.#weights.toNumber(before);
    if (ratio > 1 - 1e-13) return this.#abandon(progress, again);
    // A chance too small for a double has no ratio, and needs no steps.
    this.#countSteps(
      progress,
      ratio > 0 ? Math.ceil(Math.log(NEGLIGIBLE) / Math.log(ratio)) * stepsPerPass : 0,
    );
    if (ratio > 0) returning.items[0] = this.#weights.seriesFrom(before, again);
    else this.truncated = true;
    this.#pass(loop, returning, state, progress);
  }

  #isSameSingleState(a: StateSet<W>, b: StateSet<W>, state: Float64Array): boolean {
    if (a.size !== 1 || b.size !== 1) return false;
    const both = new StateSet(a.slots);
    for (const states of [a, b]) {
      states.load(0, state);
      both.intern(state);
    }
    return both.size === 1;
  }

  #total(states: StateSet<W>): W {
    return states.items.reduce((sum, weight) => this.#weights.add(sum, weight), this.#weights.zero);
  }

  #abandon(progress: Progress<W>, weight: W): void {
    progress.unfinished = this.#weights.add(progress.unfinished ?? this.#weights.zero, weight);
  }

  /** Where a trial might pass the step limit, only the sampler can say how many do. */
  #countSteps(progress: Progress<W>, steps: number): void {
    progress.steps += steps;
    if (progress.steps > LIMITS.stepsPerTrial) throw new OverBudget();
  }
}
