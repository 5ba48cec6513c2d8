/** Turns results into what the charts draw. */
import { chanceDifference, type Difference } from '../figures/differences.ts';
import { bestPercent, describeDifference, type Unit } from '../wording/format.ts';
import { chanceOf, type Estimate } from '../figures/results.ts';
import type { ChanceMark, ChangeRow } from './marks.ts';
import type { Series } from './series.ts';

export function chanceMark(series: Series, estimate: Estimate, baseline?: Estimate): ChanceMark {
  const { count, trials, interval, exact } = estimate;
  const difference = baseline && chanceDifference(estimate, baseline);
  return {
    series,
    chance: chanceOf(estimate),
    isExact: exact !== null,
    simulated: count !== null && interval ? { chance: count / trials, interval } : undefined,
    text: bestPercent(estimate),
    change: difference && {
      text: describeDifference(difference, 'points'),
      isReal: difference.isReal,
    },
  };
}

export function changeRow(
  label: string,
  series: Series,
  difference: Difference,
  unit: Unit,
): ChangeRow {
  const { size, isExact, simulated } = difference;
  return { label, series, size, isExact, simulated, text: describeDifference(difference, unit) };
}
