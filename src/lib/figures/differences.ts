import {
  differenceInterval,
  hasInterval,
  meanDifferenceInterval,
  Z_95,
  type Interval,
} from '../probability/intervals.ts';
import {
  chanceOf,
  estimateOf,
  meanOf,
  type Estimate,
  type Figure,
  type VariantResult,
} from './results.ts';

/** Doubles from two routes to one answer differ by less than this. */
const ROUNDING = { relative: 1e-11, absolute: 1e-14 };

export interface Difference {
  size: number;
  isExact: boolean;
  /** From the two simulations, where both have run. */
  simulated?: { size: number; interval: Interval };
  /** Exact and not 0, or with an interval that leaves 0 out. */
  isReal: boolean;
}

type Exactly = { exact: number | null; fraction: string | null };

function exactGap(a: Exactly, b: Exactly): number | undefined {
  if (a.exact === null || b.exact === null) return undefined;
  const gap = a.exact - b.exact;
  if (a.fraction && b.fraction) return a.fraction === b.fraction ? 0 : gap || Number.MIN_VALUE;
  return Math.abs(gap) <= ROUNDING.relative * Math.abs(a.exact) + ROUNDING.absolute ? 0 : gap;
}

function difference(
  exact: number | undefined,
  best: number,
  simulated?: Difference['simulated'],
): Difference {
  if (exact !== undefined) return { size: exact, isExact: true, simulated, isReal: exact !== 0 };
  const isReal =
    simulated !== undefined && (simulated.interval[0] > 0 || simulated.interval[1] < 0);
  return { size: simulated?.size ?? best, isExact: false, simulated, isReal };
}

export function chanceDifference(a: Estimate, b: Estimate, z: number = Z_95): Difference {
  const simulated =
    a.count === null || b.count === null
      ? undefined
      : {
          size: a.count / a.trials - b.count / b.trials,
          interval: differenceInterval(
            { count: a.count, trials: a.trials },
            { count: b.count, trials: b.trials },
            z,
          ),
        };
  return difference(exactGap(a, b), chanceOf(a) - chanceOf(b), simulated);
}

/** `result` less `baseline`. Undefined for a mean that one of them lacks. */
export function differenceIn(
  { measure, value }: Figure,
  result: VariantResult,
  baseline: VariantResult,
  z: number = Z_95,
): Difference | undefined {
  if (value !== undefined)
    return chanceDifference(
      estimateOf(result, measure, value),
      estimateOf(baseline, measure, value),
      z,
    );
  const [a, b] = [result.measures.get(measure), baseline.measures.get(measure)];
  const [meanA, meanB] = [meanOf(result, measure), meanOf(baseline, measure)];
  if (!a || !b || meanA === undefined || meanB === undefined) return undefined;
  const simulated =
    hasInterval(a.sampleMean) && hasInterval(b.sampleMean)
      ? {
          size: a.sampleMean.mean - b.sampleMean.mean,
          interval: meanDifferenceInterval(a.sampleMean, b.sampleMean, z),
        }
      : undefined;
  return difference(
    a.exactMean && b.exactMean && exactGap(a.exactMean, b.exactMean),
    meanA - meanB,
    simulated,
  );
}

/** True only where it is known exactly. A simulation can never show two variants to be the same. */
export function haveSameOdds(a: VariantResult, b: VariantResult): boolean {
  if (a.status !== 'ok' || b.status !== 'ok') return a.status === b.status;
  const same = (x: Estimate = a.absent, y: Estimate = b.absent): boolean => exactGap(x, y) === 0;
  return (
    same(a.refused, b.refused) &&
    same(a.unfinished, b.unfinished) &&
    [...a.measures].every(([name, { values }]) => {
      const others = b.measures.get(name)!.values;
      return [...values.keys(), ...others.keys()].every((value) =>
        same(values.get(value), others.get(value)),
      );
    })
  );
}
