import { resultsCsv } from '../lib/wording/result-data.ts';
import { compareVariants, comparisonData } from '../lib/answers/comparison.ts';
import { comparisonText } from './compare-text.ts';
import { showProgress, type Answer, type Setting, type StudyOptions } from './setting.ts';
import { toJson } from './text-layout.ts';

export async function compare(
  { workerPool, rules, study, signal }: Setting,
  { trials, seed, format }: StudyOptions,
): Promise<Answer> {
  const onProgress = showProgress('Simulating');
  const compared = await compareVariants(workerPool, rules, study, {
    trials,
    seed,
    signal,
    onProgress,
  });
  const write = {
    table: () => comparisonText(compared),
    json: () => toJson(comparisonData(compared)),
    csv: () => resultsCsv(study.file, compared.results),
  }[format];
  return { output: write(), notes: compared.notes };
}
