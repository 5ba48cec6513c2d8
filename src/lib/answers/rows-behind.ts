/** Where a target or a proposal is judged over a list of situations: the rows that make most of its figure. */
import { describeDrivingRows, forbiddenRows } from '../balance/driving-rows.ts';
import { situationOf } from '../balance/targets.ts';
import type { Proposal, TuneRequest } from '../balance/tune/request.ts';
import type { OddsSettings } from '../figures/odds.ts';
import { playable, type Study } from '../figures/study.ts';
import { isolated } from '../problems/phrases.ts';
import type { Target } from '../rules/rule-file.ts';
import { listedOdds } from './listed-odds.ts';
import type { Watch } from '../workers/run-job.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';

export async function rowsBehindTarget(
  workerPool: WorkerPool,
  study: Study,
  target: Target,
  settings: OddsSettings,
  watch: Watch<never>,
): Promise<string[]> {
  const { file } = study;
  const variantPlans = playable(study);
  const situation = situationOf(file, target, study.situation);
  const listed = await listedOdds(
    workerPool,
    { ...study, variantPlans, situation },
    settings,
    watch,
  );
  if (!listed) return [];
  const { rows, cells } = listed;
  const drivers = variantPlans.flatMap(({ variant }, at) => {
    const text = describeDrivingRows(
      file,
      rows,
      cells.map((cell) => [cell[at]!]),
      target,
    );
    return text ? `Under ${isolated(variant.name)}, the figure comes most from ${text}.` : [];
  });
  return [...drivers, ...forbiddenRows(file, rows, cells)];
}

export async function rowsBehindProposal(
  workerPool: WorkerPool,
  study: Study,
  { aims, compiledVariant }: TuneRequest,
  { program }: Proposal,
  settings: OddsSettings,
  watch: Watch<never>,
): Promise<string[]> {
  const pair = [compiledVariant, { ...compiledVariant, program }];
  const texts = await Promise.all(
    aims.map(async ({ target, situation }) => {
      const listed = await listedOdds(workerPool, { ...study, situation }, settings, watch, pair);
      const text = listed && describeDrivingRows(study.file, listed.rows, listed.cells, target);
      return text ? [`The change comes most from ${text}.`] : [];
    }),
  );
  return texts.flat();
}
