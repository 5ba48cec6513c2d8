import type { Study } from '../figures/study.ts';
import type { Situation } from '../rules/rule-file.ts';
import { generalCautions } from '../wording/assumptions.ts';
import { explainOdds, solveVariant } from '../workers/exact.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

/** For an answer over many situations, with the assumptions that the one at hand rests on. */
export async function cautionsOver(
  workerPool: WorkerPool,
  study: Study,
  asked: Situation[],
  signal: AbortSignal,
): Promise<string[]> {
  const solutions = await Promise.all(
    study.variantPlans.map((one) => solveVariant(workerPool, one, signal)),
  );
  return generalCautions(
    study,
    (await explainOdds(workerPool, study, solutions, signal)).usages,
    asked,
  );
}
