/**
 * A loop with no fixed end, as an absorbing Markov chain. Each state at each stop of the loop is a
 * node, and is followed once however often a trial comes back to it.
 */
import { sumOfWeights } from '../../probability/weights.ts';
import { absorb, type Absorption, type Links } from './absorb.ts';
import { loadOutcome, NEGLIGIBLE, type StopOutcomes } from './distribution.ts';
import { checkSteps, WORK_FOR_A_NEW_STATE } from './effort.ts';
import type { LoopStop, Stop } from './graph.ts';
import { NumberList } from './number-list.ts';
import type { Progress, Propagation, Station } from './propagate.ts';
import type { Route } from './routes.ts';
import { StateSet } from './state-set.ts';

const FIRST_CHECKPOINT = 32;
/** Passes allowed, once what is left is negligible, for the loop to stop finding states. */
const GRACE_PASSES = 64;
const GRACE_WORK = 200_000;
/** Where tagged copies go that are not counted, and trials that never end. */
const [NOWHERE, UNFINISHED] = [0, 1];
const BYTES_FOR_A_NODE = 64;

/** The nodes at one stop. */
interface Place<W> {
  number: number;
  station: Station<W>;
  nodes: StateSet<number>;
  /** Absent for a stop after the loop. */
  next?: Route<Station<W>>;
  outputs: number[];
  startsPass: boolean;
  /** Then its nodes roll those dice too, which halves the chain. */
  leadsToRoll: boolean;
  /** Where the other side has fired already, many states share the same ways on. */
  shortCuts?: {
    rests: StateSet<number[]>;
    outcomes: StateSet<never>;
    numbers: Map<unknown, number[]>;
  };
}

function stopsIn(loop: LoopStop): Stop[] {
  return [loop, ...loop.schedule.flatMap((stop) => (stop.kind === 'loop' ? stopsIn(stop) : stop))];
}

export class Chain<W> {
  readonly #solver: Propagation<W>;
  readonly #loop: LoopStop;
  readonly #state: Float64Array;
  readonly #inside: Set<unknown>;
  readonly #places: Place<W>[] = [];
  readonly #placeAt = new Map<Station<W>, Place<W>>();
  readonly #placeOf: NumberList;
  readonly #rowOf: NumberList;
  readonly #links: Links<W>;
  readonly #onePass: StopOutcomes<W>;
  readonly #countingPass = new WeakMap<StopOutcomes<W>, StopOutcomes<W>>();
  /** The state that is being followed, while its outcomes overwrite it. */
  readonly #kept: number[] = [];
  /** Nodes that are yet to be followed: in this pass, and in the next. */
  readonly #inThisPass: number[] = [];
  #inNextPass: number[] = [];

  constructor(solver: Propagation<W>, loop: LoopStop, state: Float64Array) {
    [this.#solver, this.#loop, this.#state] = [solver, loop, state];
    this.#inside = new Set(stopsIn(loop));
    const list = (): NumberList => new NumberList(solver.effort);
    [this.#placeOf, this.#rowOf] = [list(), list()];
    this.#links = {
      targets: list(),
      first: list(),
      outcomes: [],
      hasCopies: solver.routes.tagSlot !== undefined,
    };
    this.#onePass = { width: 0, values: [], weights: [solver.weights.one], steps: 1, depth: 1 };
    for (let node = NOWHERE; node <= UNFINISHED; node++) this.#addNode(-1, 0);
  }

  /** Leaves each state that comes out of the loop waiting at its next stop. */
  solve(entering: StateSet<W>, progress: Progress<W>): void {
    const solver = this.#solver;
    const head = solver.routes.from(this.#loop).station!;
    const starts = new Map<number, W>();
    entering.items.forEach((weight, row) => {
      entering.load(row, this.#state);
      starts.set(this.#nodeAt(head), weight);
    });
    const { mass, trapped, steps, depth } = this.#explore(starts);
    solver.isCutOff ||= this.#inNextPass.length > 0;
    progress.steps += steps;
    progress.depth += depth;
    if (trapped !== undefined) solver.abandon(progress, trapped);
    if (this.#links.targets.values.subarray(0, this.#links.targets.length).includes(UNFINISHED))
      solver.abandon(progress, mass[UNFINISHED]!);
    for (const { station, nodes, next, shortCuts } of this.#places) {
      for (let row = 0; row < nodes.size && !next; row++) {
        nodes.load(row, this.#state);
        solver.arrive(station, this.#state, mass[nodes.items[row]!]!);
      }
      for (const set of [nodes, shortCuts?.rests, shortCuts?.outcomes]) set?.discard();
    }
    for (const list of [this.#placeOf, this.#rowOf, this.#links.targets, this.#links.first])
      list.discard();
    solver.effort.hold(-BYTES_FOR_A_NODE * this.#placeOf.length);
  }

  /** Follows the loop until it finds no new state, or until hardly any trial gets as far as one. */
  #explore(starts: Map<number, W>): Absorption<W> {
    const solver = this.#solver;
    const { weights, effort } = solver;
    const workBefore = effort.work;
    const entering = weights.toNumber(sumOfWeights(weights, [...starts.values()]));
    // Fractions are tried only on a loop that is known to run out of states.
    let checkpoint = weights.isExact ? Infinity : FIRST_CHECKPOINT;
    let grace: { passes: number; work: number } | undefined;
    for (let pass = 1; this.#inNextPass.length > 0; pass++) {
      checkSteps(pass);
      const heads = this.#inNextPass;
      this.#inNextPass = [];
      for (const head of heads)
        for (let node: number | undefined = head; node !== undefined; node = this.#inThisPass.pop())
          this.#follow(node);
      if (grace && (pass > grace.passes || effort.work > grace.work || effort.isHalfSpent)) break;
      if (grace || pass < checkpoint || this.#inNextPass.length === 0) continue;
      // Where each pass is costly, it pays to look more often.
      checkpoint *= (effort.work - workBefore) / pass > GRACE_WORK / FIRST_CHECKPOINT ? 1.3 : 2;
      const sofar = absorb(solver, this.#links, starts);
      const left = this.#inNextPass.reduce(
        (sum, node) => sum + weights.toNumber(sofar.mass[node]!),
        0,
      );
      if (left > entering * NEGLIGIBLE) continue;
      if (effort.isHalfSpent) return sofar;
      grace = {
        passes: pass + GRACE_PASSES,
        work: effort.work + 2 * (effort.work - workBefore) + GRACE_WORK,
      };
    }
    return absorb(solver, this.#links, starts);
  }

  #addNode(place: number, row: number): number {
    this.#solver.effort.hold(BYTES_FOR_A_NODE);
    this.#placeOf.push(place);
    this.#rowOf.push(row);
    this.#links.first.push(0);
    return this.#links.outcomes.push(undefined) - 1;
  }

  #placeFor(station: Station<W>): Place<W> {
    return this.#placeAt.get(station) ?? this.#open(station);
  }

  #open(station: Station<W>): Place<W> {
    const { routes, effort } = this.#solver;
    const { stop } = station;
    const goesOn = stop.kind !== 'end' && this.#inside.has(stop);
    const place: Place<W> = {
      number: this.#places.length,
      station,
      nodes: new StateSet(stop.live, effort),
      next: goesOn ? routes.from(stop.kind === 'loop' ? stop.body : stop.next) : undefined,
      outputs: 'outputs' in stop ? stop.outputs : [],
      startsPass: stop.kind === 'loop' && stop.open,
      leadsToRoll: goesOn && stop.kind === 'loop' && stop.open && this.#leadsToRoll(stop),
      shortCuts:
        stop.kind === 'block' && stop.restAfter
          ? {
              rests: new StateSet(stop.restAfter, effort),
              outcomes: new StateSet(stop.outputs, effort),
              numbers: new Map(),
            }
          : undefined,
    };
    this.#places.push(place);
    this.#placeAt.set(station, place);
    return place;
  }

  #nodeAt(station: Station<W> | undefined, state: Float64Array = this.#state): number {
    if (!station) return NOWHERE;
    const place = this.#placeFor(station);
    const { nodes } = place;
    const row = nodes.intern(state);
    this.#solver.routes.work += nodes.workToFind;
    if (row < nodes.items.length) return nodes.items[row]!;
    const node = this.#addNode(place.number, row);
    nodes.items.push(node);
    this.#solver.routes.work += WORK_FOR_A_NEW_STATE + nodes.slots.length;
    if (place.next) (place.startsPass ? this.#inNextPass : this.#inThisPass).push(node);
    return node;
  }

  #follow(node: number): void {
    const [solver, state] = [this.#solver, this.#state];
    const { routes } = solver;
    const { targets, first } = this.#links;
    const own = this.#places[this.#placeOf.values[node]!]!;
    own.nodes.load(this.#rowOf.values[node]!, state);
    const place = own.leadsToRoll ? this.#placeFor(routes.walk(own.next!, state)!) : own;
    const { station, next, outputs, shortCuts } = place;
    const { live } = station.stop;
    for (let at = 0; at < live.length; at++) this.#kept[at] = state[live[at]!]!;
    let outcomes = station.stop.kind === 'loop' ? this.#onePass : solver.outcomesAt(station, state);
    if (place !== own) outcomes = this.#withPass(outcomes);
    const count = outcomes.weights.length;
    const extra: [target: number, weight: W][] = [];
    if (outcomes.unfinished !== undefined) extra.push([UNFINISHED, outcomes.unfinished]);

    const numbers = shortCuts && this.#numbersOf(place, outcomes);
    if (shortCuts) this.#restore(live);
    const known = shortCuts && (shortCuts.rests.items[shortCuts.rests.intern(state)] ??= []);
    first.values[node] = targets.length;
    const start = targets.extend(count);
    const { values } = targets;
    for (let outcome = 0; outcome < count; outcome++) {
      let target = known?.[numbers![outcome]!];
      if (target === undefined) {
        this.#restore(live);
        loadOutcome(outcomes, outcome, outputs, state);
        target = this.#nodeAt(routes.walk(next!, state));
        if (known) known[numbers![outcome]!] = target;
        for (let copy; (copy = routes.copies.pop());)
          extra.push([
            this.#nodeAt(routes.walk(copy.from, copy.state), copy.state),
            outcomes.weights[outcome]!,
          ]);
        if (routes.work > 1000) solver.settleUp();
      }
      values[start + outcome] = target;
    }
    for (const [target] of extra) targets.push(target);
    this.#links.outcomes[node] =
      extra.length === 0
        ? outcomes
        : { ...outcomes, weights: [...outcomes.weights, ...extra.map(([, weight]) => weight)] };
    if (extra.length > 0) solver.effort.hold(100 + 8 * (count + extra.length));
    solver.effort.spendOnProducts(4 * count);
    solver.settleUp();
  }

  /** Whether nothing but arithmetic lies between the start of a pass and its first dice. */
  #leadsToRoll({ body }: LoopStop): boolean {
    let node = body;
    while (node.kind === 'set') node = node.next;
    return 'outputs' in node && this.#inside.has(node);
  }

  #restore(slots: number[]): void {
    for (let at = 0; at < slots.length; at++) this.#state[slots[at]!] = this.#kept[at]!;
  }

  #withPass(outcomes: StopOutcomes<W>): StopOutcomes<W> {
    let counted = this.#countingPass.get(outcomes);
    if (!counted) {
      counted = { ...outcomes, steps: outcomes.steps + 1, depth: outcomes.depth + 1 };
      this.#countingPass.set(outcomes, counted);
    }
    return counted;
  }

  /** The same outcome has the same number, whichever state it came from. */
  #numbersOf({ shortCuts, outputs }: Place<W>, outcomes: StopOutcomes<W>): number[] {
    let numbers = shortCuts!.numbers.get(outcomes);
    if (numbers) return numbers;
    numbers = outcomes.weights.map((_, outcome) => {
      loadOutcome(outcomes, outcome, outputs, this.#state);
      return shortCuts!.outcomes.intern(this.#state);
    });
    shortCuts!.numbers.set(outcomes, numbers);
    return numbers;
  }
}
