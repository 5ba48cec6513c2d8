/** From the states in which trials end to the odds of each measure. */
import { toRatio } from '../../probability/exact-number.ts';
import { exactWeights, writeRational, type Rational } from '../../probability/exact-weights.ts';
import { doubleWeights, sumOfWeights, sumOver, type Weights } from '../../probability/weights.ts';
import { type Plan, type PlanMeasure } from '../../rules/plan/plan.ts';
import { Chances } from './chances.ts';
import type { StopOutcomes } from './distribution.ts';
import { possibleValues } from './possible-values.ts';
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
  const refusal = slots.indexOf(plan.refusalSlot);
  const reasonAt = (row: number): number => values[row * width + refusal]!;
  const reasons = new Set<number>();
  const refusals = outcomes.weights.filter(
    (_, row) => reasonAt(row) !== 0 && reasons.add(reasonAt(row)),
  );

  function oddsOf({ slot }: PlanMeasure): { found: ArrayLike<number>; items: W[] } {
    const column = slots.indexOf(slot);
    // One measure alone has no two rows to merge, and there may be a million.
    if (width === 2 && reasons.size === 0)
      return {
        found: new Float64Array(outcomes.weights.length).map(
          (_, row) => values[row * width + column]!,
        ),
        items: outcomes.weights,
      };
    const [sums, value] = [new StateSet<W>([0]), new Float64Array(1)];
    outcomes.weights.forEach((weight, row) => {
      if (reasonAt(row) !== 0) return;
      value[0] = values[row * width + column]!;
      const at = sums.intern(value);
      sums.items[at] = at < sums.items.length ? weights.add(sums.items[at]!, weight) : weight;
    });
    return { found: sums.values, items: sums.items };
  }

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

  const measures = plan.measures.map((measure): SolvedMeasure => {
    const { found, items } = oddsOf(measure);
    const order = new Uint32Array(items.length).map((_, at) => at);
    if (order.some((at) => at > 0 && found[at]! < found[at - 1]!))
      order.sort((a, b) => found[a]! - found[b]!);
    const chances = new Chances({
      numbers: new Float64Array(order.length),
      exact: new Float64Array(order.length),
      fractions: [],
    });
    order.forEach((from, at) => {
      const { exact, fraction } = chance(items[from]!, items.length);
      [chances.numbers[at], chances.exact[at]] = [found[from]!, exact];
      if (fraction !== null) chances.fractions[at] = fraction;
    });
    const listed = complete
      ? { chances }
      : { chances, possible: possibleValues(plan, measure.slot) };
    if (measure.type !== 'number' || items.length === 0) return listed;
    const termAt = (at: number): W => weights.multiply(reporting.fromValue(found[at]!), items[at]!);
    const total = sumOver(weights, termAt, 0, items.length);
    const isNoise =
      !weights.isExact &&
      Math.abs(weights.toNumber(total)) <
        1e-12 * items.reduce((size, _, at) => size + Math.abs(weights.toNumber(termAt(at))), 0);
    // Terms that cancel out must not leave what rounding makes of them.
    return {
      ...listed,
      mean: report(isNoise ? weights.zero : reporting.divide(total, sumOfWeights(weights, items))),
    };
  });
  const valueCount = measures[0]?.chances.size ?? 1;
  return {
    measures,
    refused: reasons.size > 0 ? chance(sumOfWeights(weights, refusals), valueCount) : undefined,
    reasons: [...reasons],
    unfinished: unfinished === undefined ? undefined : chance(unfinished, valueCount),
    complete,
  };
}
