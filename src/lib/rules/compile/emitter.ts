import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { withCommas } from '../../problems/phrases.ts';
import type { Allowance } from '../allowance.ts';
import { chosen } from '../plan/logic.ts';
import {
  constant,
  slotValue,
  type CheckedOp,
  type Expr,
  type PlanTable,
  type Step,
} from '../plan/plan.ts';

/** Collects the steps of one program, with those of every file that it calls. */
export class Emitter {
  readonly words: string[] = [];
  readonly places: Place[] = [];
  readonly tables: PlanTable[] = [];
  readonly allowance: Allowance;
  slotCount = 0;
  #labels = 0;
  #size = 0;
  #depth = 0;
  #steps: Step[] = [];
  readonly #wordIds = new Map<string, number>();

  constructor(allowance: Allowance) {
    this.allowance = allowance;
  }

  emit(step: Step): void {
    this.#steps.push(step);
  }

  emitAll(steps: Step[]): void {
    for (const step of steps) this.#steps.push(step);
  }

  /** Runs `work`, and hands back the steps that it emitted in place of keeping them. */
  capture<T>(work: () => T): [Step[], T] {
    const outer = this.#steps;
    this.#steps = [];
    try {
      const result = work();
      return [this.#steps, result];
    } finally {
      this.#steps = outer;
    }
  }

  steps(work: () => void): Step[] {
    return this.capture(work)[0];
  }

  slot(): number {
    return this.slotCount++;
  }

  label(): number {
    return ++this.#labels;
  }

  site(place: Place): number {
    return this.places.push(place) - 1;
  }

  word(text: string): number {
    if (!this.#wordIds.has(text)) this.#wordIds.set(text, this.words.push(text) - 1);
    return this.#wordIds.get(text)!;
  }

  set(slot: number, value: Expr): void {
    this.emit({ kind: 'set', slot, value });
  }

  /** Works a value out now, so that it can be read more than once. */
  hold(value: Expr): Expr {
    if (value.op === 'const') return value;
    const slot = this.slot();
    this.set(slot, value);
    return slotValue(slot);
  }

  arithmetic(fn: CheckedOp, a: Expr, b: Expr, place: Place): Expr {
    return { op: 'checked', fn, a, b, site: this.site(place) };
  }

  die(sides: Expr, place: Place): Expr {
    const slot = this.slot();
    this.emit({ kind: 'die', slot, sides, site: this.site(place) });
    return slotValue(slot);
  }

  /** The value, held. It is a fault if it is not whole. */
  whole(value: Expr, place: Place): Expr {
    if (value.op === 'const' && Number.isInteger(value.value)) return value;
    return this.hold({ op: 'count', a: value, site: this.site(place) });
  }

  /** The value, which must be whole, in a trial where the test holds. Otherwise a fault. */
  guarded(value: Expr, test: Expr, place: Place, cause: string, fix: string): Expr {
    const site = this.site({ ...place, means: { cause, fix } });
    return this.hold({ op: 'count', a: chosen(test, value, constant(0.5)), site });
  }

  /** Rules and calls are written out where they are used, so a short file can grow hugely. */
  counted<T>(place: Place, work: () => T): T {
    if (++this.#size > LIMITS.planSize) {
      fail(
        place,
        `With its rules and calls written out, this procedure is past the limit of ${withCommas(LIMITS.planSize)} terms.`,
        'Work out a repeated rule once, and give its value a name.',
      );
    }
    this.allowance.spend('terms', 1, place);
    if (++this.#depth > 2 * LIMITS.chainLength) {
      fail(
        place,
        `With its rules and calls written out, this is past the limit of ${2 * LIMITS.chainLength} levels.`,
        'Work out the inner parts first, and give them names.',
      );
    }
    try {
      return work();
    } finally {
      this.#depth--;
    }
  }
}
