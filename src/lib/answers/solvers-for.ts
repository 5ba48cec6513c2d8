/** Node's workers take a third of a second to start, and a few thousand small situations take no longer to solve. */
import { isSmall } from '../engine/solver/rewrite/rewrite.ts';
import { prepareStudy, type Study } from '../figures/study.ts';
import { withoutList } from '../rules/situation-list.ts';
import { createEngineApi } from '../workers/engine-api.ts';
import { WorkerPool, type EngineWorker, type RemoteEngine } from '../workers/worker-pool.ts';

const MAX_SOLVED_ON_THE_SPOT = 6000;

class ThisThread extends WorkerPool {
  override run<T>(task: (worker: EngineWorker) => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    // Its answers are awaited like a worker's.
    const api = createEngineApi() as unknown as RemoteEngine;
    return task({ api, plans: new Map() });
  }
}

/** Where to solve the study in so many situations. */
export function solversFor(workerPool: WorkerPool, study: Study, situations: number): WorkerPool {
  const { library, file, situation, variantPlans } = study;
  const variants = variantPlans.map(({ variant }) => variant);
  const isQuick =
    situations * variants.length <= MAX_SOLVED_ON_THE_SPOT &&
    prepareStudy(library, file, withoutList(situation), variants).variantPlans.every(
      ({ plan }) => !plan || isSmall(plan.steps),
    );
  return isQuick
    ? new ThisThread(() => {
        throw new Error('This thread needs no workers.');
      }, 1)
    : workerPool;
}
