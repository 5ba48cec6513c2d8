/** What one solution has cost so far. It counts work and bytes, so it ends in the same place on every machine. */
import { LIMITS } from '../../problems/limits.ts';

export class OverBudget extends Error {}

/** A new state costs memory as well as time. */
export const WORK_FOR_A_NEW_STATE = 4;
/** For one sum or product of values that are not whole. */
export const WORK_FOR_FRACTIONS = 20;

const MAX_BYTES = 120_000_000;
/** In doubles, so many products in a tight loop take as long as one step of a plan. */
const PRODUCTS_TO_A_STEP = 24;

export class Effort {
  work = 0;
  /** What the same would cost in fractions, where a product is as slow as a step. */
  #extraInFractions = 0;
  #bytes = 0;
  #limit: number;
  readonly #budget: number;
  readonly #isExact: boolean;
  #onCostly?: () => void;

  constructor(budget: number, isExact: boolean) {
    this.#limit = this.#budget = budget;
    this.#isExact = isExact;
  }

  get workInFractions(): number {
    return this.work + this.#extraInFractions;
  }

  get isHalfSpent(): boolean {
    return this.work > this.#budget / 2 || this.#bytes > MAX_BYTES / 2;
  }

  /** Asks once, after so much work, whether to go on. */
  stopAfter(work: number, shouldStop: () => boolean): void {
    this.#limit = Math.min(work, this.#budget);
    this.#onCostly = () => {
      [this.#limit, this.#onCostly] = [this.#budget, undefined];
      if (shouldStop()) throw new OverBudget();
    };
  }

  /** Work that would pass the budget is not done, and so is not counted. */
  spend(work: number): void {
    if (this.work + work > this.#limit) {
      this.#onCostly?.();
      if (this.work + work > this.#budget) throw new OverBudget();
    }
    this.work += work;
  }

  /** Gives up at once on work that is certain to pass the budget. */
  expect(work: number): void {
    if (this.work + work > this.#budget) this.spend(work);
  }

  spendOnProducts(products: number): void {
    this.spend(this.#isExact ? products : Math.ceil(products / PRODUCTS_TO_A_STEP));
    this.#extraInFractions += products;
  }

  /** Below 0, it gives memory back. */
  hold(bytes: number): void {
    if ((this.#bytes += bytes) > MAX_BYTES) throw new OverBudget();
  }
}

/** Where a trial might pass the step limit, only the sampler can say how many do. */
export function checkSteps(steps: number): number {
  if (steps > LIMITS.stepsPerTrial) throw new OverBudget();
  return steps;
}

/** Gives undefined where the plan is too large for the budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
