import { StateSet } from './state-set.ts';

/** Below this, what is left in a loop with no fixed end is dropped. */
export const NEGLIGIBLE = 1e-15;
/** Passes allowed, once what is left is negligible, for a loop to end or to stop finding states. */
const GRACE_PASSES = 64;
const FIRST_CHECKPOINT = 32;

export type LoopVerdict =
  | 'carry-on'
  /** Little is left, and every state that it can reach has been seen. */
  | 'negligible'
  /** Little is left, but it could still reach new results. */
  | 'negligible-unexplored'
  /** What is left goes round for ever. */
  | 'trapped';

/** Decides when to stop following a loop that has no fixed end. */
export class LoopWatch {
  readonly #seen: StateSet<never>;
  #passes = 0;
  #gracePasses = 0;
  #checkpoint = { pass: FIRST_CHECKPOINT, seen: -1, remaining: Infinity };
  #first?: number;

  constructor(live: number[]) {
    this.#seen = new StateSet(live);
  }

  judge(states: StateSet<unknown>, remaining: number, scratch: Float64Array): LoopVerdict {
    this.#first ??= remaining;
    const isNegligible = remaining <= this.#first * NEGLIGIBLE;
    if (++this.#passes < FIRST_CHECKPOINT && !isNegligible) return 'carry-on';

    const seenBefore = this.#seen.size;
    for (let row = 0; row < states.size; row++) {
      states.load(row, scratch);
      this.#seen.intern(scratch);
    }
    const seen = this.#seen.size;
    if (isNegligible) {
      if (seen === seenBefore) return 'negligible';
      return ++this.#gracePasses > GRACE_PASSES ? 'negligible-unexplored' : 'carry-on';
    }

    const last = this.#checkpoint;
    if (this.#passes < last.pass) return 'carry-on';
    this.#checkpoint = { pass: last.pass * 2, seen, remaining };
    // The window must be long enough for any of the states to have found a way out.
    const isClosed = seen === last.seen && last.pass / 2 >= seen;
    return isClosed && last.remaining - remaining <= remaining * 1e-13 ? 'trapped' : 'carry-on';
  }
}
