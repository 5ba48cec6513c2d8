import { fail, type Place } from '../../problems/problem.ts';
import type { Expr, ValueType } from '../plan/plan.ts';

export interface Typed {
  expr: Expr;
  type: ValueType;
  /** The word, where it is written out. */
  literal?: string;
  /** The words that it can be, where it is an input with options. */
  options?: string[];
}

export const TYPE_NAMES: Record<ValueType, string> = {
  number: 'a number',
  switch: 'true or false',
  word: 'a word',
};

const FIXES: Record<ValueType, string> = {
  number: 'Compare it with == to get 1 or 0, or choose a number with "if … then … else".',
  switch: 'Compare it with something, using ==, > or "in".',
  word: 'Put a result or option in quotation marks if it is a number, or shares its name with an input.',
};

/** A switch counts as 1 or 0 wherever a number is wanted. */
export function expectType(given: Typed, wanted: ValueType, place: Place): Expr {
  if (given.type === wanted || (given.type === 'switch' && wanted === 'number')) return given.expr;
  return fail(
    place,
    `This is ${TYPE_NAMES[given.type]}, where ${TYPE_NAMES[wanted]} is needed.`,
    FIXES[wanted],
  );
}

/** The type of two values that are compared, or that are the two sides of a choice. */
export function commonType(a: Typed, b: Typed, place: Place): ValueType {
  if (a.type === b.type) return a.type;
  if (a.type !== 'word' && b.type !== 'word') return 'number';
  return fail(
    place,
    `One side is ${TYPE_NAMES[a.type]} and the other is ${TYPE_NAMES[b.type]}.`,
    FIXES.word,
  );
}
