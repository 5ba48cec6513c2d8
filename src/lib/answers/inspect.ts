/** Checks the tables of some variants, and holds the variants to targets. */
import { compiledVariantsOf, type OddsSettings } from '../figures/odds.ts';
import type { Study } from '../figures/study.ts';
import { variantsReached } from '../figures/tables-in-play.ts';
import { checkRequest, type Checked } from '../balance/check.ts';
import { judge, situationOf, type Judgement } from '../balance/targets.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { Target, Variant } from '../rules/rule-file.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { oddsInWorkers, runJob, type Watch } from '../workers/run-job.ts';

export interface Inspection extends Checked {
  /** The rules and variant whose tables were checked. */
  home: VariantInFile;
  /** The study's variants that have or call them. */
  users: Variant[];
}

/** Called rules are checked over their own inputs, and only once. */
export async function inspectTables(
  workerPool: WorkerPool,
  { library, file, situation, variantPlans }: Study,
  { signal, onProgress }: Watch<Inspection[]>,
): Promise<Inspection[]> {
  const homes = new Map<Variant, Pick<Inspection, 'home' | 'users'>>();
  for (const { variant } of variantPlans) {
    for (const home of variantsReached(library, { file, variant }))
      homes.set(home.variant, {
        home,
        users: [...(homes.get(home.variant)?.users ?? []), variant],
      });
  }
  let done = 0;
  const inspections = await Promise.all(
    [...homes.values()].map(async ({ home, users }) => {
      const request = checkRequest(library, home, home.file === file ? situation : undefined);
      const checked = request && (await runJob(workerPool, 'check', request, { signal }));
      onProgress?.(++done / homes.size);
      return checked ? [{ ...checked, home, users }] : [];
    }),
  );
  return inspections.flat();
}

/** For each target, the standing of each of the study's variants. */
export async function judgeTargets(
  workerPool: WorkerPool,
  study: Study,
  targets: Target[],
  settings: OddsSettings,
  { signal }: Watch<unknown>,
): Promise<Judgement[][]> {
  const situations = targets.map((target) => situationOf(study.file, target, study.situation));
  const request = { compiledVariants: compiledVariantsOf(study), situations, settings };
  const cells = await oddsInWorkers(workerPool, request, { signal });
  return targets.map((target, index) => cells[index]!.map((odds) => judge(target, odds)));
}
