/** How often a trial visits each of some nodes that lead back to one another. */
import { sumOfWeights } from '../../probability/weights.ts';
import { NEGLIGIBLE, type Solving } from './distribution.ts';
import { OverBudget } from './effort.ts';

/** For each node, its links to the others. */
export type Cycle<W> = { to: number[]; weights: W[] }[];

const FIRST_WORK_FOR_A_LINK = 16;
const BYTES_FOR_A_LINK = 64;
/** Past this, taking nodes out needs too much memory. */
const MAX_LINKS = 800_000;

/** Takes the nodes out one by one, and joins what led to each with what it led to. Pauses with the work that it has done. */
function* byElimination<W>(
  { weights, effort }: Solving<W>,
  cycle: Cycle<W>,
  arriving: W[],
): Generator<number, W[] | undefined> {
  const { add, multiply, zero, one } = weights;
  const from = cycle.map(() => new Map<number, W>());
  const to = cycle.map(() => new Set<number>());
  let links = 0;
  function link(source: number, target: number, weight: W): void {
    const old = from[target]!.get(source);
    from[target]!.set(source, old === undefined ? weight : add(old, weight));
    to[source]!.add(target);
    if (old === undefined) links++;
  }
  cycle.forEach((row, source) =>
    row.to.forEach((target, at) => link(source, target, row.weights[at]!)),
  );

  const visits = [...arriving];
  const leaving: W[] = [];
  const divided = (a: W, b: W): W => weights.divide(a, b) ?? giveUp();
  for (let node = 0; node < cycle.length; node++) {
    const sources = from[node]!;
    leaving[node] = weights.subtract(one, sources.get(node) ?? zero);
    if (!(weights.toNumber(leaving[node]!) > 0)) giveUp();
    sources.delete(node);
    for (const target of to[node]!) {
      if (target <= node) continue;
      const onward = divided(from[target]!.get(node)!, leaving[node]!);
      from[target]!.delete(node);
      visits[target] = add(visits[target]!, multiply(visits[node]!, onward));
      for (const [source, weight] of sources) link(source, target, multiply(weight, onward));
      yield 2 * (sources.size + 1);
      if (links > MAX_LINKS) return undefined;
    }
  }
  effort.hold(links * BYTES_FOR_A_LINK);
  effort.hold(-links * BYTES_FOR_A_LINK);
  for (let node = cycle.length - 1; node >= 0; node--) {
    for (const [source, weight] of from[node]!)
      visits[node] = add(visits[node]!, multiply(visits[source]!, weight));
    visits[node] = divided(visits[node]!, leaving[node]!);
  }
  return visits;
}

function giveUp(): never {
  throw new OverBudget();
}

/** Passes what is left round and round until it is negligible. It suits a large tangle that trials soon leave. */
function* byCirculation<W>(
  { weights }: Solving<W>,
  cycle: Cycle<W>,
  arriving: W[],
): Generator<number, W[]> {
  const left = [...arriving];
  const visits = arriving.map(() => weights.zero);
  const targets = cycle.map(({ to }) => Int32Array.from(to));
  const work = cycle.reduce((sum, { to }) => sum + 1 + to.length / 8, 0);
  const total = (): number => weights.toNumber(sumOfWeights(weights, left));
  for (
    const enough = (total() * NEGLIGIBLE) / 100;
    total() > Math.max(enough, 1e-300);
    yield Math.ceil(work)
  )
    cycle.forEach((row, node) => {
      const weight = left[node]!;
      left[node] = weights.zero;
      visits[node] = weights.add(visits[node]!, weight);
      weights.spread(left, targets[node]!, 0, row.weights, weight);
    });
  return visits;
}

/** Which way is quicker cannot be told ahead, so in doubles the two take turns. */
export function visitsIn<W>(solving: Solving<W>, cycle: Cycle<W>, arriving: W[]): W[] {
  const links = cycle.reduce((sum, { to }) => sum + to.length, 0);
  const ways = [
    ...(links <= MAX_LINKS ? [byElimination(solving, cycle, arriving)] : []),
    ...(solving.weights.isExact ? [] : [byCirculation(solving, cycle, arriving)]),
  ];
  for (let turn = 0; ways.length > 0; turn++) {
    const at = turn % ways.length;
    for (let work = 0; work < FIRST_WORK_FOR_A_LINK * links;) {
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
