import { compiledVariantOf, type Odds } from '../figures/odds.ts';
import type { Study } from '../figures/study.ts';
import { LENGTH } from '../rules/battle/battle.ts';
import { oddsInWorkers, type Watch } from '../workers/run-job.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

const MAX_TRIALS = 20_000;

/** For each of the study's variants, a simulation of how many engagements its battle takes. */
export async function battleLengths(
  workerPool: WorkerPool,
  { library, file, situation, variantPlans }: Study,
  { trials, seed }: { trials: number; seed: string },
  { signal }: Watch<never>,
): Promise<Odds[]> {
  const counting = {
    ...file,
    measures: new Map([[LENGTH, { ...file.measures.get('red_losses')!, name: LENGTH }]]),
  };
  const request = {
    // A library compiles each variant once, so these must be copies.
    compiledVariants: variantPlans.map(({ variant }) =>
      compiledVariantOf(library, counting, { ...variant }),
    ),
    situations: [situation],
    settings: { trials: Math.min(trials, MAX_TRIALS), seed, budget: 10_000 },
  };
  return (await oddsInWorkers(workerPool, request, { signal }))[0]!;
}
