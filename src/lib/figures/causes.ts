/** What causes the difference between two variants: each part changed alone, and the rest. */
import { Z_95 } from '../probability/intervals.ts';
import { attempt } from '../problems/problem.ts';
import { changesBetween } from '../rules/parts.ts';
import { isUnfinished, type Variant } from '../rules/rule-file.ts';
import { differenceIn, type Difference } from './differences.ts';
import { hasOdds, type Figure, type VariantResult } from './results.ts';
import { prepareStudy, type VariantPlan, type Study } from './study.ts';

/** The baseline with one part taken from the other variant. Without a plan, it cannot be. */
export interface OneChange {
  label: string;
  variantPlan?: VariantPlan;
}

export interface Cause {
  label: string;
  difference?: Difference;
  /** Why this part has no figure. */
  obstacle?: string;
}

export interface Causes {
  parts: Cause[];
  /** The whole difference less the sum of the parts. Absent unless every part has a figure. */
  interaction?: Difference;
  total: Difference;
}

/** By both variants. The same objects are used in every situation, so each is compiled once. */
const madeVariants = new WeakMap<Variant, WeakMap<Variant, [label: string, variant: Variant][]>>();

export function singleChanges(
  { library, file, situation }: Study,
  from: Variant,
  to: Variant,
): OneChange[] {
  const made = madeVariants.get(from) ?? madeVariants.set(from, new WeakMap()).get(from)!;
  const variants =
    made.get(to) ??
    // Its own id gives each its own dice.
    changesBetween(file, from, to).map(({ label, applyTo }, index): [string, Variant] => [
      label,
      { ...from, ...applyTo(from), id: `${from.id}+${to.id}#${index}` },
    ]);
  made.set(to, variants);
  return variants.map(([label, variant]) => {
    const prepared = attempt(() => prepareStudy(library, file, situation, [variant]));
    return { label, variantPlan: prepared.ok ? prepared.value.variantPlans[0] : undefined };
  });
}

function obstacleTo(result?: VariantResult): string | undefined {
  if (!result) return 'cannot be changed alone';
  if (result.status === 'ok') return hasOdds(result) ? undefined : 'no odds';
  if (result.status === 'not-allowed') return 'not allowed when changed alone';
  return isUnfinished(result.variant) ? 'cannot be changed alone' : 'needs a table';
}

/** The variance of a simulated figure. */
function varianceOf({ measure, value }: Figure, result: VariantResult): number {
  const found = result.measures.get(measure);
  if (value === undefined)
    return found?.sampleMean ? found.sampleMean.variance / found.sampleMean.trials : Infinity;
  // Two successes and two failures are added, so that a count of 0 still has some spread.
  const share = ((found?.values.get(value)?.count ?? 0) + 2) / (result.trials + 4);
  return (share * (1 - share)) / result.trials;
}

function interactionOf(
  figure: Figure,
  baseline: VariantResult,
  rival: VariantResult,
  singles: VariantResult[],
  gaps: Difference[],
): Difference | undefined {
  const leftOver = ([total = 0, ...parts]: number[]): number =>
    parts.reduce((rest, part) => rest - part, total);
  if (gaps.every(({ isExact }) => isExact)) {
    const rest = leftOver(gaps.map(({ size }) => size));
    const size = Math.abs(rest) < 1e-12 ? 0 : rest;
    return { size, isExact: true, isReal: size !== 0 };
  }
  if (gaps.some(({ simulated }) => !simulated)) return undefined;
  const size = leftOver(gaps.map(({ simulated }) => simulated!.size));
  // The baseline is taken away once in the total and once in each part.
  const variance = [rival, ...singles].reduce(
    (sum, result) => sum + varianceOf(figure, result),
    (singles.length - 1) ** 2 * varianceOf(figure, baseline),
  );
  const reach = Z_95 * Math.sqrt(variance);
  return {
    size,
    isExact: false,
    simulated: { size, interval: [size - reach, size + reach] },
    isReal: Math.abs(size) > reach,
  };
}

export function causesOf(
  figure: Figure,
  baseline: VariantResult,
  rival: VariantResult,
  singles: { label: string; result?: VariantResult }[],
): Causes | undefined {
  const total = differenceIn(figure, rival, baseline);
  if (!total) return undefined;
  const parts = singles.map(({ label, result }): Cause => {
    const obstacle = obstacleTo(result);
    return obstacle
      ? { label, obstacle }
      : { label, difference: differenceIn(figure, result!, baseline) };
  });
  const gaps = parts.flatMap(({ difference }) => difference ?? []);
  if (gaps.length < parts.length) return { parts, total };
  return {
    parts,
    total,
    interaction: interactionOf(
      figure,
      baseline,
      rival,
      singles.map(({ result }) => result!),
      [total, ...gaps],
    ),
  };
}
