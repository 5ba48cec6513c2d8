import { fail, type Place } from '../../problems/problem.ts';
import type { Expr, PoolStep, ValueType } from '../plan/plan.ts';

export interface Typed {
  expr: Expr;
  type: ValueType;
  /** The word, where it is written out. */
  literal?: string;
  /** The words that it can be, where it is an input with options. */
  options?: string[];
  /** The rolls of which it is the total, where it is nothing more. */
  rolls?: Roll[];
}

/** Values that are held together. They exist only in the compiler: a plan has just their slots. */
export interface Compound {
  /** A hand is several dice or cards with named faces. It has no parts, and can only be counted. */
  kind: 'list' | 'record' | 'deck' | 'hand';
  /** A list's are named by position, from 1. A deck's say how many it holds of each card. */
  parts: Map<string, AnyValue>;
  /** The call or the table that a record comes from. */
  origin?: string;
  /** What a deck's cards are. */
  cardType?: ValueType;
  rolls?: Roll[];
}

export type AnyValue = Typed | Compound;

export interface Roll {
  step: PoolStep;
  /** It is one die or one card. */
  isSingle: boolean;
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
