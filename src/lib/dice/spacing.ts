/** The even steps on which an expression's totals fall, which can show that two never tie. */
import { add, divide, multiply } from '../probability/exact-number.ts';
import { fixedValue, isWhole } from './bounds.ts';
import type { Notation } from './notation.ts';

/** Every total is `offset` and some whole number of each step. */
interface Spacing {
  offset: number;
  steps: number[];
}

function scaled(spacing: Spacing | undefined, by: (value: number) => number): Spacing | undefined {
  return spacing && { offset: by(spacing.offset), steps: spacing.steps.map(by) };
}

function joined(a?: Spacing, b?: Spacing): Spacing | undefined {
  return a && b && { offset: add(a.offset, b.offset), steps: [...a.steps, ...b.steps] };
}

const negated = (spacing?: Spacing): Spacing | undefined => scaled(spacing, (value) => 0 - value);

function spacingOf(notation: Notation): Spacing | undefined {
  const offset = fixedValue(notation);
  if (offset !== undefined) return { offset, steps: [] };
  if (notation.kind === 'negative') return negated(spacingOf(notation.a));
  if (notation.kind === 'arithmetic') {
    const { operator, a, b } = notation;
    if (operator === 'add') return joined(spacingOf(a), spacingOf(b));
    if (operator === 'sub') return joined(spacingOf(a), negated(spacingOf(b)));
    const [left, right] = [fixedValue(a), fixedValue(b)];
    const apply = operator === 'mul' ? multiply : divide;
    if (right !== undefined) return scaled(spacingOf(a), (value) => apply(value, right));
    if (left !== undefined && operator === 'mul')
      return scaled(spacingOf(b), (value) => multiply(value, left));
  }
  return isWhole(notation) ? { offset: 0, steps: [1] } : undefined;
}

/** NaN where the numbers grow too long to be exact. */
function commonStep(a: number, b: number): number {
  if (b === 0 || Number.isNaN(a + b)) return Math.abs(a + b);
  const times = Math.floor(divide(a, b));
  return Number.isNaN(times) ? NaN : commonStep(b, add(a, multiply(-times, b)));
}

/** True where their steps never meet, as those of d6! and d6!+0.5 do not. False proves nothing. */
export function areOutOfStep(a: Notation, b: Notation): boolean {
  const gap = joined(spacingOf(a), negated(spacingOf(b)));
  if (!gap) return false;
  const step = gap.steps.reduce(commonStep, 0);
  const times = step > 0 ? divide(gap.offset, step) : NaN;
  return Number.isFinite(times) && !Number.isInteger(times);
}
