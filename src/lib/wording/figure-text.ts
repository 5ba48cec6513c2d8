/** One figure in words: what it is, and what it comes to. */
import { inQuotes, isolated } from '../problems/phrases.ts';
import { isUnfinished, resultWording, type RuleFile } from '../rules/rule-file.ts';
import { bestMean, bestPercent, type Unit } from './format.ts';
import { outcomeLabel } from './number-rows.ts';
import { estimateOf, type Figure, type VariantResult } from '../figures/results.ts';
import { figureValue } from '../figures/figure.ts';

export function unitOf({ value }: Figure): Unit {
  return value === undefined ? 'mean' : 'points';
}

/** Such as "the chance that the stack holds", to stand in a sentence. */
export function describeFigure(file: RuleFile, { measure: name, value }: Figure): string {
  const measure = file.measures.get(name)!;
  if (value === undefined) return `the mean of ${inQuotes(measure.label)}`;
  const says = resultWording(file, measure, value).says ?? (value === true && measure.says);
  if (says) return `the chance that ${isolated(says)}`;
  const outcome = outcomeLabel(file, measure, value);
  return file.measures.size === 1 && typeof value === 'string'
    ? `the chance of ${inQuotes(outcome)}`
    : `the chance that ${inQuotes(measure.label)} is ${typeof value === 'number' ? outcome : inQuotes(outcome)}`;
}

/** The figure as text, or in a few words why there is none. */
export function writeFigure(figure: Figure, result: VariantResult & { isFault?: boolean }): string {
  if (result.status === 'needs-table')
    return isUnfinished(result.variant) ? 'unfinished' : 'needs a table';
  if (result.status === 'not-allowed')
    return result.isFault ? 'a fault in the rules' : 'not allowed';
  if (figureValue(figure, result) === undefined) return 'no odds';
  const text =
    figure.value === undefined
      ? bestMean(result.measures.get(figure.measure)!)
      : bestPercent(estimateOf(result, figure.measure, figure.value));
  return result.isExact || /^[<>]/.test(text) ? text : `about ${text}`;
}
