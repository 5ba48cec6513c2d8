import { outputSlots, type BlockStep, type Plan, type Step } from '../../../rules/plan/plan.ts';
import { highestLabel } from '../../../rules/plan/traverse.ts';

/** Gives out new slots and labels while a plan is rewritten. */
export class Rewriting {
  readonly outputs: ReadonlySet<number>;
  slotCount: number;
  #label: number;

  constructor(plan: Plan) {
    this.outputs = new Set(outputSlots(plan));
    this.slotCount = plan.slotCount;
    this.#label = highestLabel(plan.steps);
  }

  slot(): number {
    return this.slotCount++;
  }

  sealed(body: Step[]): BlockStep {
    return { kind: 'block', label: ++this.#label, sealed: true, body };
  }
}
