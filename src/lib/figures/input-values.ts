/** The values that an input can take, or as many of them as are worth trying. */
import { add, multiply } from '../probability/exact-number.ts';
import type { Input, Value } from '../rules/rule-file.ts';

export type NumberInput = Extract<Input, { kind: 'number' }>;

export function countSteps({ from, to, step }: Pick<NumberInput, 'from' | 'to' | 'step'>): number {
  return Math.floor((to - from) / step + 1e-9) + 1;
}

export function countValues(input: Input): number {
  if (input.kind === 'number') return countSteps(input);
  return input.kind === 'switch' ? 2 : input.options.size;
}

export function stepsFrom(from: number, step: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => add(from, multiply(step, index)));
}

/** All of them, or for a number with more than `most` steps the `most` round `near`. */
export function valuesAround(input: Input, near: Value, most: number): Value[] {
  if (input.kind !== 'number')
    return input.kind === 'switch' ? [false, true] : [...input.options.keys()];
  const count = countSteps(input);
  const middle = Math.round(((near as number) - input.from) / input.step);
  const first = Math.max(0, Math.min(count - most, middle - Math.floor(most / 2)));
  return stepsFrom(add(input.from, multiply(input.step, first)), input.step, Math.min(count, most));
}

export function nearestFirst(values: Value[], near: Value): Value[] {
  const distance = (value: Value): number =>
    typeof value === 'number' ? Math.abs(value - (near as number)) : Number(value !== near);
  return values.toSorted((a, b) => distance(a) - distance(b));
}
