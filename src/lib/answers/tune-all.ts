import type { NumbersRequest } from '../authoring/numbers/tune-numbers.ts';
import { sizeOf, type TuneRequest, type Tuning } from '../balance/tune/request.ts';
import { describeCause, ProblemError } from '../problems/problem.ts';
import { runJob, type Watch } from '../workers/run-job.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

/** Searches the cells and, with `numbers`, the numbers beside them. */
export async function tuneAll(
  workerPool: WorkerPool,
  request: TuneRequest,
  numbers: Omit<NumbersRequest, 'aims' | 'variant'> | undefined,
  watch: Watch<Tuning>,
): Promise<Tuning> {
  if (!numbers) return runJob(workerPool, 'tune', request, watch);
  const { signal, onProgress } = watch;
  const none: Tuning = { proposals: [], fewestPossible: Infinity, before: [] };
  const asked = { ...numbers, aims: request.aims, variant: request.compiledVariant.variant.id };
  const [cells, found] = await Promise.all([
    request.tables.size === 0 || numbers.inputs
      ? none
      : runJob(workerPool, 'tune', request, { signal }).catch((error: unknown): Tuning => {
          // The cells need exact odds, and the numbers do not.
          if (error instanceof ProblemError)
            return { ...none, cellObstacle: describeCause(error.problem) };
          throw error;
        }),
    runJob(workerPool, 'tuneNumbers', asked, {
      signal,
      onProgress: (share) => onProgress?.(share),
    }),
  ]);
  const proposals = [...found.proposals, ...cells.proposals.filter((one) => sizeOf(one) > 0)];
  return {
    ...cells,
    before: found.before,
    numbers: found,
    proposals: proposals.sort((a, b) => sizeOf(a) - sizeOf(b)),
  };
}
