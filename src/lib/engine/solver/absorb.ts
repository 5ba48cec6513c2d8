/** Where the trials that enter a chain come out. Nodes are taken in order, and those that lead back to one another together. */
import { sumOfWeights } from '../../probability/weights.ts';
import { STEPS_TO_A_MEAN, type Solving, type StopOutcomes } from './distribution.ts';
import type { NumberList } from './number-list.ts';
import { visitsIn } from './visits.ts';

export interface Links<W> {
  /** By node. A node that leads nowhere, or has not been followed, has none. */
  outcomes: (StopOutcomes<W> | undefined)[];
  /** By node: where its targets start. It has one for each of its outcomes' weights. */
  first: NumberList;
  targets: NumberList;
  /** Tagged copies of a trial may leave a group that the trial itself never leaves. */
  hasCopies: boolean;
}

export interface Absorption<W> {
  /** By node. It is right for those that lead nowhere. */
  mass: W[];
  /** What goes round for ever, if anything does. */
  trapped?: W;
  steps: number;
  depth: number;
}

interface Order {
  /** Every node comes after all those that it leads to, but for those of its own group. */
  nodes: Int32Array;
  /** By node: where its group starts in `nodes`. */
  groupOf: Int32Array;
  leadsToItself: Uint8Array;
  /** By node: the most steps that can follow, if no node is visited twice. */
  steps: Float64Array;
}

/** Tarjan's strongly connected components, with a stack of its own since a chain may be very long. */
function orderOf({
  outcomes,
  first: { values: first },
  targets: { values: targets },
}: Links<unknown>): Order {
  const count = outcomes.length;
  const [nodes, groupOf, lowest, open, path, nextLink] = Array.from(
    { length: 6 },
    () => new Int32Array(count),
  ) as [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array, Int32Array];
  const order: Order = {
    nodes,
    groupOf,
    leadsToItself: new Uint8Array(count),
    steps: new Float64Array(count),
  };
  const { steps } = order;
  const DONE = 2 ** 30;
  // 0 until a node is met, then its place among the open ones plus 1, and at last DONE.
  const rank = new Int32Array(count);
  let [opened, depth, placed] = [0, 0, 0];
  for (let root = 0; root < count; root++) {
    if (rank[root] !== 0) continue;
    for (path[depth++] = root; depth > 0;) {
      const node = path[depth - 1]!;
      if (rank[node] === 0) {
        open[opened] = node;
        rank[node] = lowest[node] = ++opened;
        nextLink[node] = first[node]!;
      }
      const end = first[node]! + (outcomes[node]?.weights.length ?? 0);
      let link = nextLink[node]!;
      let [low, longest] = [lowest[node]!, steps[node]!];
      for (; link < end; link++) {
        const target = targets[link]!;
        const met = rank[target]!;
        if (met === DONE) longest = Math.max(longest, steps[target]!);
        else if (met === 0) break;
        else if (target === node) order.leadsToItself[node] = 1;
        else low = Math.min(low, lowest[target]!);
      }
      nextLink[node] = link;
      lowest[node] = low;
      steps[node] = longest;
      if (link < end) {
        path[depth++] = targets[link]!;
        continue;
      }
      depth--;
      if (low !== rank[node]) continue;
      let [after, within] = [0, 0];
      for (let at = low - 1; at < opened; at++) {
        after = Math.max(after, steps[open[at]!]!);
        within += outcomes[open[at]!]?.steps ?? 0;
      }
      for (const group = placed; opened >= low;) {
        const member = (nodes[placed++] = open[--opened]!);
        groupOf[member] = group;
        rank[member] = DONE;
        steps[member] = after + within;
      }
    }
  }
  return order;
}

function leadsOut<W>(
  { weights }: Solving<W>,
  links: Links<W>,
  node: number,
  groupOf: Int32Array,
): boolean {
  const start = links.first.values[node]!;
  const own = links.outcomes[node]!.weights;
  const staying = own.filter(
    (_, at) => groupOf[links.targets.values[start + at]!] === groupOf[node],
  );
  return links.hasCopies
    ? weights.toNumber(sumOfWeights(weights, staying)) < 1 - 1e-13
    : staying.length < own.length;
}

export function absorb<W>(
  solving: Solving<W>,
  links: Links<W>,
  starts: Map<number, W>,
): Absorption<W> {
  const { weights, effort } = solving;
  const { outcomes, first, targets } = links;
  effort.spend(3 * outcomes.length);
  effort.spendOnProducts(4 * targets.length);
  const order = orderOf(links);
  const mass = new Array<W>(outcomes.length).fill(weights.zero);
  let longest = 0;
  for (const [node, weight] of starts)
    [mass[node], longest] = [weight, Math.max(longest, order.steps[node]!)];
  const entering = weights.toNumber(sumOfWeights(weights, [...starts.values()]));
  const places = new Int32Array(outcomes.length);
  let spare: W[] | undefined;
  const scratch = (): W[] => (spare ??= mass.map(() => weights.zero));
  let trapped: W | undefined;
  let [meanSteps, slowest] = [0, 0];

  for (let at = outcomes.length - 1; at >= 0; at--) {
    const node = order.nodes[at]!;
    const group = order.groupOf[node]!;
    if (group === at && !order.leadsToItself[node]) {
      if (outcomes[node])
        weights.spread(
          mass,
          targets.values,
          first.values[node]!,
          outcomes[node].weights,
          mass[node]!,
        );
      continue;
    }
    // In the order in which they were found, neighbours stay close together.
    const members: number[] = [];
    for (; at >= group; at--) members.push(order.nodes[at]!);
    at++;
    members.sort((a, b) => a - b);
    const arriving = members.map((member) => mass[member]!);
    if (!members.some((member) => leadsOut(solving, links, member, order.groupOf))) {
      trapped = weights.add(trapped ?? weights.zero, sumOfWeights(weights, arriving));
      continue;
    }
    members.forEach((member, place) => (places[member] = place));
    const placeOf = (other: number): number =>
      order.groupOf[other] === group ? places[other]! : -1;
    const visits = visitsIn(solving, { links, members, arriving, placeOf, scratch });
    members.forEach((member, place) =>
      weights.spread(
        mass,
        targets.values,
        first.values[member]!,
        outcomes[member]!.weights,
        visits[place]!,
      ),
    );
    if (weights.isExact) continue;
    const spent = members.reduce(
      (sum, member, place) => sum + weights.toNumber(visits[place]!) * outcomes[member]!.steps,
      0,
    );
    meanSteps += spent / entering || 0;
    slowest = Math.max(slowest, spent / weights.toNumber(sumOfWeights(weights, arriving)) || 0);
  }
  return {
    mass,
    trapped,
    steps: longest + 2 * meanSteps + STEPS_TO_A_MEAN * slowest,
    depth: longest,
  };
}
