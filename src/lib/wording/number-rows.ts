/** A measure's numbers as rows of text, for the page and the terminal alike. */
import { resultWording, type Measure, type RuleFile, type Value } from '../rules/rule-file.ts';
import { writeValue } from '../rules/situation.ts';
import { chanceDifference, differenceIn, type Difference } from '../figures/differences.ts';
import { shownValues, type ShownValues } from '../figures/far-tail.ts';
import { TAIL } from '../figures/total-rows.ts';
import {
  changeInterval,
  describeDifference,
  exactMean,
  percent,
  percentInterval,
  simulatedMean,
  simulatedPercent,
  type Unit,
} from './format.ts';
import { estimateOf, hasMean, type Estimate, type VariantResult } from '../figures/results.ts';

export interface NumberRow {
  result: VariantResult;
  exact: string;
  fraction: string;
  simulated: string;
  interval: string;
  count: number | null;
  /** Against the baseline. */
  difference: string;
  differenceInterval: string;
}

export interface NumberGroup {
  label: string;
  rows: NumberRow[];
}

export function outcomeLabel(file: RuleFile, measure: Measure, value: Value): string {
  const { label } = resultWording(file, measure, value);
  return label === String(value) ? writeValue(value) : label;
}

/** A table's code, where it says something that the label does not: "Br" but not "killed". */
export function outcomeCode(file: RuleFile, measure: Measure, value: Value): string | undefined {
  return typeof value === 'string' &&
    /[A-Z\d]/.test(value) &&
    outcomeLabel(file, measure, value) !== value
    ? value
    : undefined;
}

function differenceCells(
  difference: Difference | undefined,
  unit: Unit,
): Pick<NumberRow, 'difference' | 'differenceInterval'> {
  return {
    difference: difference ? describeDifference(difference, unit) : '',
    differenceInterval: difference?.simulated
      ? changeInterval(difference.simulated.interval, unit)
      : '',
  };
}

function chanceRows(
  results: VariantResult[],
  baseline: VariantResult,
  pick: (result: VariantResult) => Estimate,
): NumberRow[] {
  return results.map((result) => {
    const estimate = pick(result);
    // Where the impossible never came up, or the certain always did, there is no sampling error.
    const isSure =
      (estimate.exact === 0 || estimate.exact === 1) &&
      estimate.count === estimate.exact * estimate.trials;
    return {
      result,
      exact: estimate.exact === null ? '' : percent(estimate.exact, 2),
      fraction: estimate.fraction ?? '',
      simulated: isSure ? percent(estimate.exact!) : simulatedPercent(estimate),
      interval: estimate.interval && !isSure ? percentInterval(estimate.interval) : '',
      count: estimate.count,
      ...differenceCells(
        result === baseline ? undefined : chanceDifference(estimate, pick(baseline)),
        'points',
      ),
    };
  });
}

function meanRows(measure: string, results: VariantResult[], baseline: VariantResult): NumberRow[] {
  return results.map((result) => {
    const found = result.measures.get(measure)!;
    const { mean, interval } = simulatedMean(found);
    return {
      result,
      exact: found.exactMean ? exactMean(found.exactMean.exact) : '',
      fraction: found.exactMean?.fraction ?? '',
      simulated: mean,
      interval,
      count: null,
      ...differenceCells(
        result === baseline ? undefined : differenceIn({ measure }, result, baseline),
        'mean',
      ),
    };
  });
}

/** Empty where no value is left off. */
export function tailNote({ cut }: ShownValues): string {
  if (!cut) return '';
  const ends = [
    cut.low !== undefined && `below ${writeValue(cut.low)}`,
    cut.high !== undefined && `above ${writeValue(cut.high)}`,
  ].filter(Boolean);
  return `Values ${ends.join(' and ')} are left off. ${ends.length > 1 ? 'At each end' : 'Together'} they have a chance of ${TAIL * 100}% at most.`;
}

/** `results` are those that have odds. Values past the first `most` are left out, and counted. */
export function numberGroups(
  file: RuleFile,
  measure: Measure,
  results: VariantResult[],
  baseline: VariantResult,
  most: number,
): { groups: NumberGroup[]; leftOut: number; tail: string } {
  const shown = shownValues(file, measure, results);
  const { values } = shown;
  const groups = values.slice(0, most).map((value): NumberGroup => {
    const code = outcomeCode(file, measure, value);
    return {
      label: outcomeLabel(file, measure, value) + (code ? ` (${code})` : ''),
      rows: chanceRows(results, baseline, (result) => estimateOf(result, measure.name, value)),
    };
  });
  for (const [part, label] of [
    ['refused', 'Refused'],
    ['unfinished', 'Unfinished'],
  ] as const) {
    if (results.some((result) => result[part])) {
      groups.push({
        label,
        rows: chanceRows(results, baseline, (result) => result[part] ?? result.absent),
      });
    }
  }
  if (hasMean(measure, values))
    groups.push({ label: 'Mean', rows: meanRows(measure.name, results, baseline) });
  return { groups, leftOut: Math.max(0, values.length - most), tail: tailNote(shown) };
}

/** The columns that the terminal and Markdown share. */
export function figureHeadings(baseline: string): string[] {
  return ['Exact', 'Fraction', 'Simulated', '95% interval', `vs ${baseline}`];
}

export function figuresOf({
  exact,
  fraction,
  simulated,
  interval,
  difference,
}: NumberRow): string[] {
  return [exact, fraction, simulated, interval, difference];
}
