/** Works out, in the workers, everything that an errata note says. */
import { allCautions } from '../wording/assumptions.ts';
import { situationUnder } from '../wording/borrowed-inputs.ts';
import { singleChanges } from '../figures/causes.ts';
import {
  compiledVariantOf,
  compiledVariantsOf,
  type Odds,
  type OddsSettings,
} from '../figures/odds.ts';
import type { Figure } from '../figures/results.ts';
import { playable, type Study } from '../figures/study.ts';
import { defaultFigure } from '../figures/figure.ts';
import type { Differences, DifferRequest } from '../balance/differ.ts';
import { heldByDefault } from '../balance/explore.ts';
import { gapBetween } from '../balance/gap.ts';
import {
  MAX_TRIALS_A_CELL,
  MAX_VALUES_UNASKED,
  situationsOver,
  defaultAxis,
  wholeAxis,
  type SweepAxis,
} from '../balance/sweep.ts';
import { FULL_BUDGET } from '../engine/budgets.ts';
import { fail } from '../problems/problem.ts';
import type { Erratum, NoteFacts } from '../report/errata-note.ts';
import type { Situation, Target } from '../rules/rule-file.ts';
import { explainOdds } from '../workers/exact.ts';
import { judgeTargets } from './inspect.ts';
import { listedOdds } from './listed-odds.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { oddsInWorkers, runJob, type Watch } from '../workers/run-job.ts';
import { leftOut } from '../wording/no-odds.ts';

const MAX_SWEPT = 41;

export interface NoteSettings {
  figure?: Figure;
  targets: Target[];
  trials: number;
  seed: string;
  link: NoteFacts['link'];
}

/** The sweep that shows most: where the change turns, or failing that through where it bites. */
function tellingSweep(
  { file }: Study,
  { turns, largest, here }: Differences,
): { axis: SweepAxis; situation: Situation } | undefined {
  const [turn] = turns;
  const biting = here?.kind === 'subject' ? here : largest.find(({ kind }) => kind === 'subject');
  if (!turn && !biting) return undefined;
  const base = (turn ?? biting)!.situation;
  const axis = turn
    ? wholeAxis(file.inputs.get(turn.input)!, base, MAX_SWEPT)
    : defaultAxis(file, base, MAX_VALUES_UNASKED);
  return axis && { axis, situation: situationUnder(file, base, [axis.input.name]) };
}

/** One change may hide another, so each is tried by itself: at hand and, if it does nothing there, everywhere. */
async function changesAlone(
  workerPool: WorkerPool,
  study: Study,
  request: DifferRequest,
  settings: OddsSettings,
  signal: AbortSignal,
): Promise<Erratum['alone']> {
  const { library, file, situation } = study;
  const [before, after] = request.pair;
  const singles = singleChanges(study, before.variant, after.variant);
  return Promise.all(
    (singles.length > 1 ? singles : []).map(async ({ label, variantPlan }) => {
      if (!variantPlan?.plan) return { label, obstacle: 'It cannot be made without the others.' };
      const changed = compiledVariantOf(library, file, variantPlan.variant);
      const pair: DifferRequest['pair'] = [
        before,
        { ...changed, variant: { ...variantPlan.variant, name: after.variant.name } },
      ];
      const asked = { compiledVariants: pair, situations: [situation], settings };
      const [here] = (await oddsInWorkers(workerPool, asked, { signal })) as [Odds, Odds][];
      const gap = gapBetween(request.figure, situation, ...here!);
      if (gap.kind !== 'none') return { label, gap };
      const { largest, coverage } = await runJob(
        workerPool,
        'differ',
        { ...request, pair },
        { signal },
      );
      const searched = coverage === 'complete' ? '' : ' that was searched';
      return {
        label,
        gap: largest[0],
        obstacle: `Alone, it changes the odds in no situation${searched}.`,
      };
    }),
  );
}

/** The baseline is the first variant with odds, and every other that has its tables gets a section. */
export async function gatherNote(
  workerPool: WorkerPool,
  whole: Study,
  { figure, targets, trials, seed, link }: NoteSettings,
  { signal, onProgress }: Watch<never>,
): Promise<NoteFacts> {
  const study = { ...whole, variantPlans: playable(whole) };
  const { library, file, situation, variantPlans } = study;
  if (variantPlans.length < 2) {
    fail(
      undefined,
      'A report compares two variants that both have their tables.',
      'Add a variant with the change in it, or give the missing table.',
    );
  }
  const compiledVariants = compiledVariantsOf(study);
  const settings = { trials, seed, budget: FULL_BUDGET };
  const [results = []] = await oddsInWorkers(
    workerPool,
    { compiledVariants, situations: [situation], settings },
    { signal },
  );
  const fault = results.find(({ isFault }) => isFault);
  if (fault)
    fail(
      undefined,
      `${fault.variant.name} cannot be worked out in this situation. ${fault.reason}`,
    );
  const first = Math.max(
    0,
    results.findIndex(({ status }) => status === 'ok'),
  );
  const rivals = [...variantPlans.keys()].filter((index) => index !== first);
  const shares = rivals.map(() => 0);

  const errata = await Promise.all(
    rivals.map(async (index, at): Promise<Erratum> => {
      const pair: DifferRequest['pair'] = [compiledVariants[first]!, compiledVariants[index]!];
      const request: DifferRequest = {
        inputs: file.inputs,
        here: situation,
        held: heldByDefault(file.inputs, situation),
        figure: figure ?? defaultFigure(library, file),
        pair,
        seed,
      };
      const differences = await runJob(workerPool, 'differ', request, {
        signal,
        onProgress(share) {
          shares[at] = share;
          onProgress?.((0.9 * shares.reduce((a, b) => a + b)) / shares.length);
        },
      });
      const telling = tellingSweep(study, differences);
      const sweep = telling && {
        ...telling,
        cells: (await oddsInWorkers(
          workerPool,
          {
            compiledVariants: pair,
            situations: situationsOver(file, [telling.axis], telling.situation),
            settings: { trials: Math.min(trials, MAX_TRIALS_A_CELL), seed },
          },
          { signal },
        )) as [Odds, Odds][],
      };
      const alone = await changesAlone(workerPool, study, request, settings, signal);
      const listed = await listedOdds(workerPool, study, settings, { signal }, pair);
      return {
        results: [results[first]!, results[index]!],
        request,
        differences,
        sweep,
        alone,
        listed,
      };
    }),
  );
  const standings = await judgeTargets(workerPool, study, targets, settings, { signal });
  const explanation = await explainOdds(workerPool, study, undefined, signal);
  const assumptions = [
    ...allCautions(study, explanation),
    ...leftOut(whole, 'is left out'),
    ...[...file.inputs.values()].flatMap(({ assumption }) => assumption ?? []),
  ];
  return {
    study,
    errata,
    targets: targets.map((target, at) => [target, standings[at]!]),
    assumptions,
    link,
  };
}
