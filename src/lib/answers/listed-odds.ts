import { rowsOf, type ListedRow } from '../balance/driving-rows.ts';
import { MAX_TRIALS_A_CELL } from '../balance/sweep.ts';
import { compiledVariantsOf, type CompiledVariant, type Odds } from '../figures/odds.ts';
import type { Study } from '../figures/study.ts';
import { bindSome } from '../rules/plan/bind.ts';
import { listInUse, USES_LIST } from '../rules/situation-list.ts';
import { oddsInWorkers, type Watch } from '../workers/run-job.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

export interface ListedOdds {
  rows: ListedRow[];
  /** For each row, the odds of each variant. */
  cells: Odds[][];
}

/** Undefined where no list of situations is in use. `compared` takes the place of the study's variants. */
export async function listedOdds(
  workerPool: WorkerPool,
  study: Study,
  { trials, seed }: { trials: number; seed: string },
  { signal, onProgress }: Watch<never>,
  compared?: CompiledVariant[],
): Promise<ListedOdds | undefined> {
  const list = listInUse(study.file, study.situation);
  if (!list) return undefined;
  const rows = rowsOf(list, study.situation);
  const variants = compared ?? compiledVariantsOf(study);
  const request = {
    // Without this, every batch of rows would carry the whole list to its worker.
    compiledVariants: variants.map((one) => ({
      ...one,
      program: one.program && bindSome(one.program, [[USES_LIST, false]]),
    })),
    situations: rows.map((row) => row.situation),
    settings: { trials: Math.min(trials, MAX_TRIALS_A_CELL), seed },
  };
  return {
    rows,
    cells: await oddsInWorkers(workerPool, request, {
      signal,
      onProgress: (share) => onProgress?.(share),
    }),
  };
}
