/** How often a trial visits each of some nodes that lead back to one another. */
import { sumOfWeights } from '../../probability/weights.ts';
import type { Links } from './absorb.ts';
import { NEGLIGIBLE, type Solving } from './distribution.ts';
import { OverBudget } from './effort.ts';

export interface Cycle<W> {
  links: Links<W>;
  members: number[];
  /** What comes to each member from outside. */
  arriving: W[];
  /** A node's place among the members, or −1. */
  placeOf(node: number): number;
  /** A list with room for every node of the chain. */
  scratch(): W[];
}

const WORK_FOR_A_NODE = 24;
const WORK_FOR_A_LINK = 4;
/** Past this, taking nodes out needs too much memory. A node counts as four links. */
const MAX_LINKS = 250_000;
const MIN_WORK_IN_A_TURN = 2000;

function giveUp(): never {
  throw new OverBudget();
}

/** Takes the nodes out one by one, and joins what led to each with what it led to. Pauses with the work that it has done. */
function* byElimination<W>(
  { weights }: Solving<W>,
  { links, members, arriving, placeOf }: Cycle<W>,
): Generator<number, W[] | undefined> {
  const { add, multiply, zero, one } = weights;
  let size = 4 * members.length;
  if (size > MAX_LINKS) return undefined;
  const from = members.map(() => new Map<number, W>());
  const to = members.map((): number[] => []);
  function link(source: number, target: number, weight: W): void {
    const old = from[target]!.get(source);
    from[target]!.set(source, old === undefined ? weight : add(old, weight));
    if (old === undefined) size += Math.sign(to[source]!.push(target));
  }
  for (let source = 0; source < members.length; source++) {
    const own = links.outcomes[members[source]!]!.weights;
    const first = links.first.values[members[source]!]!;
    for (let at = 0; at < own.length; at++) {
      const target = placeOf(links.targets.values[first + at]!);
      if (target >= 0) link(source, target, own[at]!);
    }
    if (size > MAX_LINKS) return undefined;
  }
  yield WORK_FOR_A_NODE * members.length + WORK_FOR_A_LINK * (size - 4 * members.length);

  const visits = [...arriving];
  const leaving: W[] = [];
  const divided = (a: W, b: W): W => weights.divide(a, b) ?? giveUp();
  for (let node = 0; node < members.length; node++) {
    const sources = from[node]!;
    leaving[node] = weights.subtract(one, sources.get(node) ?? zero);
    if (!(weights.toNumber(leaving[node]!) > 0)) giveUp();
    sources.delete(node);
    for (const target of to[node]!) {
      if (target <= node) continue;
      const onward = divided(from[target]!.get(node)!, leaving[node]!);
      from[target]!.delete(node);
      visits[target] = add(visits[target]!, multiply(visits[node]!, onward));
      sources.forEach((weight, source) => link(source, target, multiply(weight, onward)));
      yield WORK_FOR_A_LINK * (sources.size + 1);
      if (size > MAX_LINKS) return undefined;
    }
  }
  for (let node = members.length - 1; node >= 0; node--) {
    for (const [source, weight] of from[node]!)
      visits[node] = add(visits[node]!, multiply(visits[source]!, weight));
    visits[node] = divided(visits[node]!, leaving[node]!);
  }
  return visits;
}

/** Passes what is left round and round until it is negligible. It suits a large tangle that trials soon leave. */
function* byCirculation<W>(
  { weights }: Solving<W>,
  { links: { outcomes, first, targets }, members, arriving, scratch }: Cycle<W>,
): Generator<number, W[]> {
  const left = scratch();
  members.forEach((node, at) => (left[node] = arriving[at]!));
  const visits = arriving.map(() => weights.zero);
  const work = members.reduce((sum, node) => sum + 1.5 + outcomes[node]!.weights.length / 8, 0);
  const entering = weights.toNumber(sumOfWeights(weights, arriving));
  for (let moved = entering; moved > Math.max((entering * NEGLIGIBLE) / 100, 1e-300);) {
    moved = 0;
    for (let at = 0; at < members.length; at++) {
      const node = members[at]!;
      const weight = left[node]!;
      left[node] = weights.zero;
      moved += weights.toNumber(weight);
      visits[at] = weights.add(visits[at]!, weight);
      weights.spread(left, targets.values, first.values[node]!, outcomes[node]!.weights, weight);
    }
    yield Math.ceil(work);
  }
  return visits;
}

/** Which way is quicker cannot be told ahead, so in doubles the two take turns. */
export function visitsIn<W>(solving: Solving<W>, cycle: Cycle<W>): W[] {
  const ways = [byElimination(solving, cycle)];
  if (!solving.weights.isExact) ways.push(byCirculation(solving, cycle));
  const workInATurn = MIN_WORK_IN_A_TURN + 4 * WORK_FOR_A_NODE * cycle.members.length;
  for (let turn = 0; ways.length > 0; turn++) {
    const at = turn % ways.length;
    for (let work = 0; work < workInATurn;) {
      const { done, value } = ways[at]!.next();
      if (done && value) return value;
      if (done) ways.splice(at, 1);
      if (done) break;
      solving.effort.spend(value);
      work += value;
    }
  }
  return giveUp();
}
