import { assumedRules, cautionsFor } from '../lib/analysis/assumptions.ts';
import { isAlwaysRefused, variantResult, type VariantResult } from '../lib/analysis/results.ts';
import type { Study } from '../lib/analysis/study.ts';
import { workingOf } from '../lib/analysis/working.ts';
import { reliancesOf, solveEntry, usageOf } from '../lib/pool/exact.ts';
import { GAVE_UP, simulate } from '../lib/pool/simulate.ts';
import { joinWords } from '../lib/problems/wording.ts';
import { comparisonCsv, comparisonJson } from './compare-data.ts';
import { comparisonText } from './compare-text.ts';
import type { OpenedRules } from './open-rules.ts';
import { showProgress, type Answer, type Setting, type StudyOptions } from './setting.ts';

export interface Comparison {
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

async function examine(
  { pool, study, signal }: Setting,
  { trials, seed }: StudyOptions,
): Promise<Omit<Comparison, 'rules'>> {
  const { entries } = study;
  const solutions = await Promise.all(entries.map((entry) => solveEntry(pool, entry, signal)));
  const usages = await Promise.all(entries.map((entry) => usageOf(pool, entry, signal)));
  const reliances = await reliancesOf(pool, study, solutions, signal);
  const plans = new Map(
    entries.flatMap(({ variant, plan }, index) =>
      plan && !isAlwaysRefused(solutions[index]) ? [[variant.id, plan] as const] : [],
    ),
  );
  const simulations = await simulate(pool, plans, {
    trials,
    seed,
    signal,
    onProgress: showProgress('Simulating'),
  });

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
    ...reliances.map(({ finding, input, value, reading, otherwise }) =>
      [finding, input.assumption, reading, otherwise, `Try --set ${input.name}=${value}.`]
        .filter(Boolean)
        .join(' '),
    ),
    ...cautionsFor(study),
    ...assumedRules(study, usages).map(
      ({ text, variants }) => `Assumed under ${joinWords(variants)}: ${text}`,
    ),
  ];
  const working = entries.map(({ plan }, index) => (plan ? workingOf(plan, usages[index]) : []));
  return { study, trials, seed, results, working, notes };
}

export async function compare(setting: Setting, options: StudyOptions): Promise<Answer> {
  const { rules } = setting;
  const examined = await examine(setting, options);
  const write = { table: comparisonText, json: comparisonJson, csv: comparisonCsv }[options.format];
  return {
    output: write({ ...examined, rules, notes: [...rules.notes, ...examined.notes] }),
    notes: examined.notes,
  };
}
