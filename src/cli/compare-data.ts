/** A comparison for programs. These names are a promise: add to them, and never change them. */
import { resultsCsv, variantData } from '../lib/analysis/result-data.ts';
import { verdictOn } from '../lib/analysis/verdict.ts';
import type { Comparison } from './compare.ts';
import { toJson } from './text-layout.ts';

export function comparisonJson({
  rules,
  study,
  seed,
  trials,
  results,
  working,
  notes,
}: Comparison): string {
  const { headline, details } = verdictOn(study.file, results);
  return toJson({
    rules: rules.name,
    situation: Object.fromEntries(study.situation),
    seed,
    trials,
    verdict: [headline, ...details].join(' '),
    notes,
    variants: results.map((result, index) => ({
      ...variantData(study.file, result),
      working: working[index],
    })),
  });
}

export function comparisonCsv({ study, results }: Comparison): string {
  return resultsCsv(study.file, results);
}
