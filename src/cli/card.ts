import { situationsOver } from '../lib/balance/sweep.ts';
import { attackersFigure } from '../lib/balance/attackers-figure.ts';
import { readFigure } from '../lib/figures/figure.ts';
import { compiledVariantsOf } from '../lib/figures/odds.ts';
import { playable } from '../lib/figures/study.ts';
import { fail } from '../lib/problems/problem.ts';
import { cardAxes, MAX_FIGURES, oddsCard } from '../lib/report/odds-card.ts';
import { oddsInWorkers } from '../lib/workers/run-job.ts';
import { cautionsOver } from '../lib/answers/cautions.ts';
import { saverFor } from './out-file.ts';
import { QUIETLY, watching, type Answer, type Setting, type StudyOptions } from './setting.ts';

export interface CardOptions extends StudyOptions {
  over: string[];
  measure: string[];
  out: string;
}

export async function card(
  { study: whole, workerPool }: Setting,
  options: CardOptions,
): Promise<Answer> {
  const { library, file, situation } = whole;
  const { over, measure, out, trials, seed } = options;
  const save = saverFor(out);
  if (measure.length > MAX_FIGURES)
    fail(undefined, `A cell has room for ${MAX_FIGURES} figures.`, 'Give --measure once or twice.');
  const figures =
    measure.length > 0
      ? measure.map((text) => readFigure(library, file, text))
      : [attackersFigure(library, file)];
  const axes = cardAxes(file, over, situation);
  const all = playable(whole);
  if (all.length === 0)
    fail(undefined, `No variant has odds. ${whole.variantPlans[0]!.missingTable}`);
  const study = { ...whole, variantPlans: [...new Set([all[0]!, all.at(-1)!])] };
  const situations = situationsOver(file, axes.toReversed(), situation);
  const cells = await oddsInWorkers(
    workerPool,
    { compiledVariants: compiledVariantsOf(study), situations, settings: { trials, seed } },
    watching('Working'),
  );
  const cautions = await cautionsOver(workerPool, study, situations, QUIETLY.signal);
  save(oddsCard({ study, axes, figures, situations, cells, cautions }));
  const others = all.length > 1 ? ' Choose another with --variant.' : '';
  return { output: '', notes: [`The card for ${all.at(-1)!.variant.name} is in ${out}.${others}`] };
}
