/** Runs a state through the steps that need no dice, from one stop of a graph to the next. */
import { findCell, type Lookup } from '../../rules/plan/look-up.ts';
import type { LookupStep, Note, Plan } from '../../rules/plan/plan.ts';
import { countTerms, expressionsOf } from '../../rules/plan/traverse.ts';
import { eventCodes } from '../cell-events.ts';
import { formulaOf, type Formula } from './formula.ts';
import type { End, Node, Stop } from './graph.ts';

export type LookupObserver = (lookup: Lookup) => void;

const [SET, BRANCH, LOOKUP, NOTE, STOP] = [0, 1, 2, 3, 4];
const TERMS_TO_A_STEP = 6;
const WORK_FOR_A_LOOKUP = 3;
const NOTHING: Formula = () => 0;

/** A node of the graph, made ready to run. All have one shape, which keeps the walk quick. */
export interface Route<Station> {
  kind: number;
  node: Node;
  slot: number;
  formula: Formula;
  work: number;
  next?: Route<Station>;
  otherwise?: Route<Station>;
  keys?: Formula[];
  station?: Station;
}

export class Routes<Station> {
  /** The steps taken since it was last set to 0. */
  work = 0;
  onLookup?: LookupObserver;
  readonly notesReached = new Set<Note>();
  /** Tagged copies of the state that was walked last, each with where it has to go on from. */
  readonly copies: { from: Route<Station>; state: Float64Array }[] = [];
  readonly #plan: Plan;
  readonly tagSlot?: number;
  readonly #stationAt: (stop: Stop | End) => Station;
  readonly #routes = new Map<Node, Route<Station>>();

  /** With a `tagSlot`, each look-up also sends on a copy of the state, tagged with its cell. */
  constructor(plan: Plan, stationAt: (stop: Stop | End) => Station, tagSlot?: number) {
    [this.#plan, this.#stationAt, this.tagSlot] = [plan, stationAt, tagSlot];
  }

  from(node: Node): Route<Station> {
    let route = this.#routes.get(node);
    if (route) return route;
    const { places } = this.#plan;
    const expr = node.kind === 'set' ? node.value : node.kind === 'branch' ? node.test : undefined;
    const exprs = node.kind === 'lookup' ? expressionsOf(node.step) : expr ? [expr] : [];
    const formulas = exprs.map((one) => formulaOf(one, places, this));
    const kind =
      { set: SET, branch: BRANCH, lookup: LOOKUP, note: NOTE }[node.kind as 'set'] ?? STOP;
    route = {
      kind,
      node,
      slot: node.kind === 'set' ? node.slot : 0,
      formula: formulas[0] ?? NOTHING,
      work:
        (kind === LOOKUP ? WORK_FOR_A_LOOKUP : 1) +
        Math.floor(exprs.reduce((terms, one) => terms + countTerms(one), 0) / TERMS_TO_A_STEP),
      next: undefined,
      otherwise: undefined,
      keys: formulas,
      station: kind === STOP ? this.#stationAt(node as Stop | End) : undefined,
    };
    this.#routes.set(node, route);
    return route;
  }

  /** Changes the state as it goes. Undefined for a tagged copy that meets its cell again: only the last use is counted. */
  walk(from: Route<Station>, state: Float64Array): Station | undefined {
    for (let route = from; ;) {
      this.work += route.work;
      const { kind } = route;
      if (kind === STOP) return route.station;
      if (kind === BRANCH && !route.formula(state)) {
        route = route.otherwise ??= this.from((route.node as Extract<Node, { kind: 'branch' }>).no);
        continue;
      }
      const next = route.next ?? this.#after(route);
      if (kind === SET) state[route.slot] = route.formula(state);
      else if (kind === LOOKUP && !this.#lookUp(route, next, state)) return undefined;
      else if (kind === NOTE) this.notesReached.add((route.node as { note: Note }).note);
      route = next;
    }
  }

  #after(route: Route<Station>): Route<Station> {
    const node = route.node as Exclude<Node, Stop | End>;
    return (route.next = this.from(node.kind === 'branch' ? node.yes : node.next));
  }

  #lookUp({ node, keys }: Route<Station>, next: Route<Station>, state: Float64Array): boolean {
    const { step } = node as { step: LookupStep };
    const lookup = findCell(this.#plan, step, keys![0]!(state), keys![1]!(state), keys![2]!(state));
    state[step.slot] = lookup.value;
    this.onLookup?.(lookup);
    if (this.tagSlot === undefined) return true;

    const codes = eventCodes(this.#plan, lookup);
    const tag = state[this.tagSlot]!;
    if (tag !== 0) return !codes.includes(tag);
    for (const code of codes)
      this.copies.push({ from: next, state: state.with(this.tagSlot, code) });
    return true;
  }
}
