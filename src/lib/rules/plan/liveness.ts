import type { Step } from './plan.ts';
import { addSlotsReadBy, slotsSetBy } from './traverse.ts';

export type Slots = ReadonlySet<number>;

/** Which slots still matter before and after each step, given those that matter at the end. */
export class Liveness {
  readonly before = new Map<Step, Slots>();
  readonly after = new Map<Step, Slots>();
  readonly atStart: Slots;
  readonly #afterLabel = new Map<number, Slots>();
  #settled = false;

  constructor(steps: Step[], atEnd: Slots) {
    // Whole passes until nothing grows. Settling each loop in turn is exponential in their depth.
    let atStart = atEnd;
    while (!this.#settled) {
      this.#settled = true;
      atStart = this.#through(steps, atEnd);
    }
    this.atStart = atStart;
  }

  #through(steps: Step[], atEnd: Slots): Slots {
    return steps.reduceRight((after, step) => {
      const before = this.#step(step, after);
      this.after.set(step, after);
      this.before.set(step, before);
      return before;
    }, atEnd);
  }

  #step(step: Step, after: Slots): Slots {
    if (step.kind === 'exit') return this.#afterLabel.get(step.label)!;
    if (step.kind === 'block' || step.kind === 'loop') {
      this.#afterLabel.set(step.label, after);
      if (step.kind === 'block') return this.#through(step.body, after);
      const guess = this.before.get(step) ?? new Set();
      const atHead = this.#through(step.body, guess);
      if (atHead.size > guess.size) this.#settled = false;
      return atHead;
    }
    if (step.kind === 'note' && step.values.every(({ op }) => op === 'const')) return after;
    const live = new Set(
      step.kind === 'if'
        ? [...this.#through(step.yes, after), ...this.#through(step.no, after)]
        : after,
    );
    for (const slot of slotsSetBy(step)) live.delete(slot);
    return addSlotsReadBy(step, live);
  }
}
