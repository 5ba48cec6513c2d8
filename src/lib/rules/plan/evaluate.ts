/** What each expression and look-up in a plan means. All three engines share it. */
import { GAP, positionOn } from '../../grids/axis.ts';
import {
  add,
  divide,
  modulo,
  multiply,
  subtract,
  writeNumber,
} from '../../probability/exact-number.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote, withCommas } from '../../problems/wording.ts';
import {
  GAP_CELL,
  type BinaryOp,
  type CheckedOp,
  type Expr,
  type LookupStep,
  type Plan,
  type PlanAxis,
  type UnaryOp,
} from './plan.ts';

const UNARY: Record<UnaryOp, (a: number) => number> = {
  not: (a) => 1 - a,
  floor: Math.floor,
  ceil: (a) => Math.ceil(a) + 0,
  round: (a) => Math.round(a) + 0,
  abs: Math.abs,
};

const BINARY: Record<BinaryOp, (a: number, b: number) => number> = {
  eq: (a, b) => +(a === b),
  ne: (a, b) => +(a !== b),
  lt: (a, b) => +(a < b),
  le: (a, b) => +(a <= b),
  min: Math.min,
  max: Math.max,
};

const CHECKED: Record<CheckedOp, (a: number, b: number) => number> = {
  add,
  sub: subtract,
  mul: multiply,
  div: divide,
  mod: modulo,
};

export function calculate(fn: CheckedOp, a: number, b: number, place?: Place): number {
  const result = CHECKED[fn](a, b);
  if (!Number.isNaN(result)) return result;
  if (b === 0)
    fail(
      place,
      'This divides by zero.',
      'Odds need a defence above 0. Test for zero first in a rule, with "if" or "refuse".',
    );
  return fail(
    place,
    `This number passes the limit for exact arithmetic: numerator × denominator at most ${withCommas(LIMITS.exactNumber)}.`,
    'Round it with floor or round, or cap it with min.',
  );
}

export function checkCount(value: number, place?: Place): number {
  if (Number.isInteger(value)) return value;
  return fail(
    place,
    `This must be a whole number, but it comes to ${writeNumber(value)}.`,
    'Round it with floor, ceil or round.',
  );
}

export function checkSides(sides: number, place?: Place): number {
  if (Number.isInteger(sides) && sides >= 1 && sides <= LIMITS.dieSides) return sides;
  return fail(
    place,
    `A die cannot have ${writeNumber(sides)} sides.`,
    `It needs a whole number from 1 to the limit of ${withCommas(LIMITS.dieSides)}.`,
  );
}

export function evaluate(expr: Expr, slots: ArrayLike<number>, places: Place[]): number {
  switch (expr.op) {
    case 'const':
      return expr.value;
    case 'slot':
      return slots[expr.slot]!;
    case 'unary':
      return UNARY[expr.fn](evaluate(expr.a, slots, places));
    case 'binary':
      return BINARY[expr.fn](evaluate(expr.a, slots, places), evaluate(expr.b, slots, places));
    case 'checked':
      return calculate(
        expr.fn,
        evaluate(expr.a, slots, places),
        evaluate(expr.b, slots, places),
        places[expr.site],
      );
    case 'count':
      return checkCount(evaluate(expr.a, slots, places), places[expr.site]);
    case 'select':
      return evaluate(evaluate(expr.test, slots, places) ? expr.a : expr.b, slots, places);
  }
}

function failInTable(
  plan: Plan,
  step: LookupStep,
  isGap: boolean,
  noun: string,
  key: string,
): never {
  const [cause, fix] = isGap
    ? [`has a gap: no ${noun} covers ${key}.`, `Add a ${noun} for it, or widen a range.`]
    : [`has an overlap: more than one ${noun} covers ${key}.`, 'Narrow one of the ranges.'];
  return fail(
    plan.places[step.site],
    `The table ${quote(plan.tables[step.table]!.title)} ${cause}`,
    fix,
  );
}

/** The position in the table's `cells`. A shift stops at the first or last column. */
export function findCell(
  plan: Plan,
  step: LookupStep,
  row: number,
  column: number,
  shift: number,
): number {
  const { rows, cells } = plan.tables[step.table]!;
  const { columns } = step;
  const width = columns.labels.length;
  const key = (axis: PlanAxis, value: number): string =>
    axis.ofWords
      ? quote(plan.words[value] ?? '')
      : `${axis === rows ? 'roll ' : ''}${writeNumber(value)}`;
  const [down, across] = [positionOn(rows, row), positionOn(columns, column)];
  if (across < 0) failInTable(plan, step, across === GAP, 'column', key(columns, column));
  if (down < 0) failInTable(plan, step, down === GAP, 'row', key(rows, row));
  const cell = down * width + Math.max(0, Math.min(width - 1, across + shift));
  if (Number.isFinite(cells[cell])) return cell;
  return failInTable(
    plan,
    step,
    cells[cell] === GAP_CELL,
    'result',
    `${key(rows, row)} in column ${columns.labels[cell % width]}`,
  );
}
