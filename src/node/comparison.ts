/** A whole comparison in one go, for the command line and the library. */
import { allCautions } from '../lib/analysis/assumptions.ts';
import { variantData } from '../lib/analysis/result-data.ts';
import type { Comparison } from '../lib/analysis/result-types.ts';
import { variantResult, type VariantResult } from '../lib/analysis/results.ts';
import type { Study } from '../lib/analysis/study.ts';
import { verdictOn } from '../lib/analysis/verdict.ts';
import { workingOf } from '../lib/analysis/working.ts';
import { explainOdds, plansToSimulate, solveEntry } from '../lib/pool/exact.ts';
import type { Pool } from '../lib/pool/pool.ts';
import { GAVE_UP, simulate, type SimulationOptions } from '../lib/pool/simulate.ts';
import type { OpenedRules } from './open-rules.ts';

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
}

export async function compareVariants(
  pool: Pool,
  rules: OpenedRules,
  study: Study,
  options: SimulationOptions,
): Promise<Compared> {
  const { trials, seed, signal } = options;
  const { entries } = study;
  const solutions = await Promise.all(entries.map((entry) => solveEntry(pool, entry, signal)));
  const explanation = await explainOdds(pool, study, solutions, signal);
  const simulations = await simulate(pool, plansToSimulate(study, solutions, true), options);

  const results = entries.map((entry, index) =>
    variantResult(entry, solutions[index], simulations.get(entry.variant.id)?.tally),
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
    ...allCautions(study, explanation, ({ input, value }) => `Try --set ${input.name}=${value}.`),
  ];
  const working = entries.map(({ plan }, index) =>
    plan ? workingOf(plan, explanation.usages[index]) : [],
  );
  return { rules, study, trials, seed, results, working, notes };
}

export function comparisonData(compared: Compared): Comparison {
  const { rules, study, seed, trials, results, working, notes } = compared;
  const { headline, details } = verdictOn(study.file, results);
  return {
    rules: rules.name,
    situation: Object.fromEntries(study.situation),
    seed,
    trials,
    verdict: [headline, ...details].join(' '),
    notes: [...rules.notes, ...notes],
    variants: results.map((result, index) => ({
      ...variantData(study.file, result),
      working: working[index]!,
    })),
  };
}
