import { resultsCsv } from '../lib/wording/result-data.ts';
import { compareVariants, comparisonData } from '../lib/answers/comparison.ts';
import { comparisonText } from './compare-text.ts';
import { watching, type Answer, type Setting, type StudyOptions } from './setting.ts';
import { written } from './text-layout.ts';

export async function compare(
  { workerPool, rules, study }: Setting,
  { trials, seed, format }: StudyOptions,
): Promise<Answer> {
  const run = { trials, seed, ...watching('Simulating') };
  const compared = await compareVariants(workerPool, rules, study, run);
  const output = written(format, {
    table: () => comparisonText(compared),
    json: () => comparisonData(compared),
    csv: () => resultsCsv(study.file, compared.results),
  });
  return { output, notes: compared.notes };
}
