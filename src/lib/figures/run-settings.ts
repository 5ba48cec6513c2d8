import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { quote, withCommas } from '../problems/phrases.ts';

export const DEFAULT_TRIALS = 100_000;
export const DEFAULT_SEED = '1';
/** For the simulations beside the main one, such as a target's or a report's. */
export const MAX_SIDE_TRIALS = 1_000_000;

/** Reads a count as people write one: 100000, 100,000 or 1e5. */
export function readCount(text: string, what: string, least: number, most: number): number {
  const digits = text.trim().replace(/(?<=\d)[,_ ](?=\d{3}(?!\d))/g, '');
  const count = /^\d+(\.\d+)?(e\+?\d+)?$/i.test(digits) ? Number(digits) : NaN;
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  return fail(
    undefined,
    `${what} cannot be ${quote(text)}.`,
    `It must be a whole number from ${least} to the limit of ${withCommas(most)}.`,
  );
}

export function readWorkers(text: string): number {
  return readCount(text, 'The number of workers', 1, LIMITS.workers);
}

export function readTrials(text: string): number {
  return readCount(text, 'The number of trials', 0, LIMITS.trials);
}
