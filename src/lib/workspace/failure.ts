import { WorkerCrash } from '../workers/worker-pool.ts';
import { ProblemError } from '../problems/problem.ts';

/** What to tell the user. Anything but a mistake in the rules or a crash is a bug, and is logged. */
export function messageOf(error: unknown): string {
  if (error instanceof ProblemError || error instanceof WorkerCrash) return error.message;
  console.error(error);
  return `Something went wrong in Grapeshot itself (${String(error)}). Nothing is lost: run it again.`;
}
