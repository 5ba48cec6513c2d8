/** From the states in which trials end to the odds of each measure. */
import { toRatio } from '../../probability/exact-number.ts';
import { exactWeights, writeRational, type Rational } from '../../probability/exact-weights.ts';
import { doubleWeights, type Weights } from '../../probability/weights.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { StopOutcomes } from './distribution.ts';
import type { Chance, Solution, SolvedMeasure } from './solve.ts';
import { StateSet } from './state-set.ts';

const LONGEST_FRACTION = 200;

export interface Reporting<W> {
  weights: Weights<W>;
  fromValue(value: number): W;
  divide(a: W, b: W): W;
  fraction(weight: W): string | null;
}

export const DOUBLES: Reporting<number> = {
  weights: doubleWeights,
  fromValue: (value) => value,
  divide: (a, b) => a / b,
  fraction: () => null,
};

export const FRACTIONS: Reporting<Rational> = {
  weights: exactWeights,
  fromValue(value) {
    const [top, bottom] = toRatio(value);
    return { top: BigInt(top), bottom: BigInt(bottom) };
  },
  divide: (a, b) => ({ top: a.top * b.bottom, bottom: a.bottom * b.top }),
  fraction(weight) {
    const text = writeRational(weight);
    return text.length <= LONGEST_FRACTION ? text : null;
  },
};

/** `slots` are those whose values the outcomes hold. */
export function summarise<W>(
  plan: Plan,
  slots: number[],
  outcomes: StopOutcomes<W>,
  reporting: Reporting<W>,
  complete: boolean,
): Solution {
  const { weights } = reporting;
  const { unfinished, values, width } = outcomes;
  const sums = plan.measures.map(() => new StateSet<W>([0]));
  const columns = plan.measures.map(({ slot }) => slots.indexOf(slot));
  const refusal = slots.indexOf(plan.refusalSlot);
  const reasons = new Set<number>();
  let [finished, refused] = [weights.zero, weights.zero];
  const value = new Float64Array(1);
  outcomes.weights.forEach((weight, row) => {
    if (values[row * width + refusal] !== 0) {
      reasons.add(values[row * width + refusal]!);
      refused = weights.add(refused, weight);
      return;
    }
    finished = weights.add(finished, weight);
    sums.forEach((sum, index) => {
      value[0] = values[row * width + columns[index]!]!;
      const at = sum.intern(value);
      sum.items[at] = at < sum.items.length ? weights.add(sum.items[at]!, weight) : weight;
    });
  });

  const report = (weight: W): Chance => ({
    exact: weights.toNumber(weight),
    fraction: reporting.fraction(weight),
  });
  const otherEndings = Number(reasons.size > 0) + Number(unfinished !== undefined);
  // Rounding must never turn "nearly" into "certain" or "impossible", nor the other way.
  function chance(weight: W, valueCount: number): Chance {
    if (complete && valueCount + otherEndings === 1) return { exact: 1, fraction: '1' };
    const { exact, fraction } = report(weight);
    return { exact: Math.min(1 - Number.EPSILON / 2, Math.max(Number.MIN_VALUE, exact)), fraction };
  }

  const measures = sums.map(({ items, values: found, size }, index): SolvedMeasure => {
    const chances = new Map<number, Chance>();
    const hasMean = plan.measures[index]!.type === 'number' && size > 0;
    let total = weights.zero;
    // A million faces that are equally likely share one object.
    let shared: Chance;
    items.forEach((weight, at) => {
      if (weight !== items[at - 1]) shared = chance(weight, size);
      chances.set(found[at]!, shared);
      if (hasMean)
        total = weights.add(total, weights.multiply(reporting.fromValue(found[at]!), weight));
    });
    return hasMean ? { chances, mean: report(reporting.divide(total, finished)) } : { chances };
  });
  const valueCount = sums[0]?.size ?? 1;
  return {
    measures,
    refused: reasons.size > 0 ? chance(refused, valueCount) : undefined,
    reasons: [...reasons],
    unfinished: unfinished === undefined ? undefined : chance(unfinished, valueCount),
    complete,
  };
}
