import { assumedRules, cautionsFor } from '../lib/analysis/assumptions.ts';
import { isAlwaysRefused, variantResult, type VariantResult } from '../lib/analysis/results.ts';
import { prepareStudy, type Study } from '../lib/analysis/study.ts';
import { workingOf } from '../lib/analysis/working.ts';
import { reliancesOf, solveEntry, usageOf } from '../lib/pool/exact.ts';
import { nodePool } from '../lib/pool/node-pool.ts';
import type { Pool } from '../lib/pool/pool.ts';
import { GAVE_UP, simulate } from '../lib/pool/simulate.ts';
import { joinWords } from '../lib/problems/wording.ts';
import { findVariant } from '../lib/rules/library.ts';
import { mixVariant } from '../lib/rules/parts.ts';
import { situationFrom } from '../lib/rules/situation.ts';
import { WORKER_SCRIPT } from './locations.ts';
import { openRules, withoutMadeUpPlace, type OpenedRules } from './open-rules.ts';
import { readPairs } from './pairs.ts';
import type { TableOptions } from './table-files.ts';

export interface CompareOptions extends TableOptions {
  variant: string[];
  mix: string[];
  trials: number;
  seed: string;
  workers: number;
}

export interface Comparison {
  /** The rules, as they were asked for. */
  name: string;
  study: Study;
  trials: number;
  seed: string;
  results: VariantResult[];
  /** For each variant, the arithmetic behind its odds. */
  working: string[][];
  /** Assumptions, stand-ins and limits that the reader should know of. */
  notes: string[];
}

function prepare({ library, file }: OpenedRules, options: CompareOptions): Study {
  const situation = situationFrom(file.inputs, readPairs('--set', options.set, 'NAME=VALUE'));
  const ids = options.variant.length > 0 ? new Set(options.variant) : file.variants.keys();
  const variants = [...ids].map((id) => findVariant(file, id));
  if (options.mix.length > 0) {
    variants.push(
      mixVariant(library, file, new Map(readPairs('--mix', options.mix, 'PART=VARIANT'))),
    );
  }
  return prepareStudy(library, file, situation, variants);
}

function showProgress(share: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(share < 1 ? `\rSimulating: ${Math.floor(share * 100)}%` : '\r\x1b[K');
}

async function examine(
  pool: Pool,
  study: Study,
  { trials, seed }: CompareOptions,
): Promise<Omit<Comparison, 'name'>> {
  const { signal } = new AbortController();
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
    onProgress: showProgress,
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

export async function compare(names: string[], options: CompareOptions): Promise<Comparison> {
  const pool = nodePool(WORKER_SCRIPT, options.workers);
  try {
    const rules = openRules(names, options);
    const examined = await examine(pool, prepare(rules, options), options);
    return { ...examined, name: rules.name, notes: [...rules.notes, ...examined.notes] };
  } catch (error) {
    throw withoutMadeUpPlace(error);
  } finally {
    pool.close();
  }
}
