/** Long work that can pause, so that a worker can report on it and be called away. */
export interface Job<Result> {
  steps: Steps;
  /** The part that is done, from 0 to 1. */
  share(): number;
  /** What is known so far. It is the answer once the steps have ended. */
  result(): Result;
}

export type Steps<Result = void> = Generator<void, Result, void>;

class OutOfWork extends Error {}

/** Counts work and not time, so that a search ends in the same place on every machine. */
export class Meter {
  spent = 0;
  readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  get share(): number {
    return Math.min(1, this.spent / this.budget);
  }

  spend(work: number): void {
    if ((this.spent += work) > this.budget) this.giveUp();
  }

  giveUp(): never {
    throw new OutOfWork();
  }
}

/** Undefined where a meter stopped the steps. */
export function* unlessOutOfWork<Result>(
  steps: Steps<Result>,
): Steps<{ value: Result } | undefined> {
  try {
    return { value: yield* steps };
  } catch (error) {
    if (error instanceof OutOfWork) return undefined;
    throw error;
  }
}
