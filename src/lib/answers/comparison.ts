/** A whole comparison in one go, for the command line and the library. */
import { forbiddenRows } from '../balance/driving-rows.ts';
import { allCautions } from '../wording/assumptions.ts';
import { situationData, variantData } from '../wording/result-data.ts';
import { hasInterval, meanInterval } from '../probability/intervals.ts';
import { isBattle, LENGTH } from '../rules/battle/battle.ts';
import { describeLuck } from '../wording/battle-words.ts';
import { battleLengths } from './battle-lengths.ts';
import type { BattleLength, Comparison } from '../figures/result-types.ts';
import { hasOdds, variantResult, type VariantResult } from '../figures/results.ts';
import type { Study } from '../figures/study.ts';
import { verdictOn } from '../wording/verdict.ts';
import { workingOf } from '../wording/working.ts';
import { explainOdds, plansToSimulate, solveVariant } from '../workers/exact.ts';
import { listedOdds, type ListedOdds } from './listed-odds.ts';
import type { WorkerPool } from '../workers/worker-pool.ts';
import { GAVE_UP, simulate, type SimulationOptions } from '../workers/simulate.ts';
import { listInUse } from '../rules/situation-list.ts';
import type { OpenedRules } from './opened-rules.ts';
import { solversFor } from './solvers-for.ts';

export interface Compared {
  rules: OpenedRules;
  study: Study;
  trials: number;
  seed: string;
  results: VariantResult[];
  /** For each variant, the arithmetic behind its odds. */
  working: string[][];
  /** Assumptions, stand-ins and limits that the reader should know of. */
  notes: string[];
  /** Where a list of situations is in use. */
  listed?: ListedOdds;
  /** Where the rules are a battle: for each variant, how long it takes. */
  lengths?: VariantResult[];
}

export async function compareVariants(
  workerPool: WorkerPool,
  rules: OpenedRules,
  study: Study,
  options: SimulationOptions,
): Promise<Compared> {
  const { trials, seed, signal } = options;
  const { variantPlans } = study;
  const list = listInUse(study.file, study.situation);
  const solvers = list ? solversFor(workerPool, study, list.rows.length) : workerPool;
  const [listed, lengths, solutions] = await Promise.all([
    listedOdds(solvers, study, options, { signal }),
    isBattle(study.file) ? battleLengths(solvers, study, options, { signal }) : undefined,
    Promise.all(variantPlans.map((variantPlan) => solveVariant(solvers, variantPlan, signal))),
  ]);
  const explanation = await explainOdds(solvers, study, solutions, signal);
  const simulations = await simulate(workerPool, plansToSimulate(study, solutions, true), options);

  const results = variantPlans.map((variantPlan, index) =>
    variantResult(variantPlan, solutions[index], simulations.get(variantPlan.variant.id)?.tally),
  );
  const limits = results.flatMap(({ variant, status, isExact }) => [
    ...(status === 'ok' && !isExact
      ? [
          `${variant.name} is too large to solve exactly, so ${trials > 0 ? 'its odds are simulated only' : 'it has no odds without --trials'}.`,
        ]
      : []),
    ...(simulations.get(variant.id)?.gaveUp ? [`${variant.name}: ${GAVE_UP}`] : []),
  ]);
  const notes = [
    ...limits,
    ...(lengths ? [study.file.pieces.procedure!.says!] : []),
    ...(listed ? forbiddenRows(study.file, listed.rows, listed.cells) : []),
    ...allCautions(study, explanation, ({ input, value }) => `Try --set ${input.name}=${value}.`),
  ];
  const working = variantPlans.map(({ plan }, index) =>
    plan ? workingOf(plan, explanation.usages[index]) : [],
  );
  return { rules, study, trials, seed, results, working, notes, listed, lengths };
}

function lengthData(result: VariantResult): BattleLength | null {
  const { sampleMean, exactMean } = result.measures.get(LENGTH) ?? {};
  if (exactMean) return { mean: exactMean.exact, interval: null };
  return sampleMean
    ? { mean: sampleMean.mean, interval: hasInterval(sampleMean) ? meanInterval(sampleMean) : null }
    : null;
}

export function comparisonData(compared: Compared): Comparison {
  const { rules, study, seed, trials, results, working, notes, listed, lengths } = compared;
  const { headline, details } = verdictOn(study.file, results);
  return {
    rules: rules.name,
    situation: situationData(study.file, study.situation),
    seed,
    trials,
    verdict: [
      headline,
      ...details,
      ...(lengths ? results.filter(hasOdds).map(describeLuck) : []),
    ].join(' '),
    notes: [...rules.notes, ...notes],
    variants: results.map((result, index) => ({
      ...variantData(study.file, result),
      working: working[index]!,
      ...(lengths && { length: lengthData(lengths[index]!) }),
    })),
    ...(listed && {
      rows: listed.rows.map(({ number, share, situation }, at) => ({
        row: number,
        share,
        situation: situationData(study.file, situation),
        variants: listed.cells[at]!.map((odds) => variantData(study.file, odds)),
      })),
    }),
  };
}
