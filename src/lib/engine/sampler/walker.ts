/** Does the work between dice ahead of time, for the tables that a sampler walks through. */
import { attempt } from '../../problems/problem.ts';
import { evaluate } from '../../rules/plan/evaluate.ts';
import { lookUp } from '../../rules/plan/look-up.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { BlockStop, DieStop, End, Node } from '../solver/graph.ts';

/** Well under the limit on a trial's steps, so no trial that fits a table can be unfinished. */
const MAX_WORK = 400_000;

/** Marks a state whose successors are being found. To meet it again is to go round in a circle. */
export const UNDER_WAY = 2 ** 30;

export class DoesNotFit extends Error {}

/** Undefined where the steps may meet a fault, may never end, or make too large a table. */
export function ifItFits<T>(build: () => T): T | undefined {
  try {
    const built = attempt(build);
    return built.ok ? built.value : undefined;
  } catch (error) {
    if (error instanceof DoesNotFit) return undefined;
    throw error;
  }
}

export class Walker {
  readonly #plan: Plan;
  #work = 0;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  spend(work: number): void {
    if ((this.#work += work) > MAX_WORK) throw new DoesNotFit();
  }

  /** Changes `slots` as the steps do, as far as the next dice. */
  toStop(from: Node, slots: Float64Array): DieStop | BlockStop | End {
    const plan = this.#plan;
    for (let node = from; ;) {
      this.spend(1);
      if (node.kind === 'die' || node.kind === 'block' || node.kind === 'end') return node;
      if (node.kind === 'whole') throw new DoesNotFit();
      if (node.kind === 'set') slots[node.slot] = evaluate(node.value, slots, plan.places);
      if (node.kind === 'lookup') lookUp(plan, node.step, slots);
      if (node.kind === 'branch')
        node = evaluate(node.test, slots, plan.places) ? node.yes : node.no;
      else node = node.kind === 'loop' ? node.body : node.next;
    }
  }
}
