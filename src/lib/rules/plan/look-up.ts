/** What it is to read a table. All three engines share it, and generated code falls back on it. */
import { GAP, positionOn, shiftedPosition } from '../../grids/axis.ts';
import { writeNumber } from '../../probability/exact-number.ts';
import { fail } from '../../problems/problem.ts';
import { quote } from '../../problems/phrases.ts';
import { evaluate } from './evaluate.ts';
import { GAP_CELL, type LookupStep, type Plan, type PlanAxis } from './plan.ts';

export interface Lookup {
  kind: 'lookup';
  step: LookupStep;
  row: number;
  column: number;
  shift: number;
  /** The position in the table's `cells`. */
  cell: number;
  value: number;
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

export function findCell(
  plan: Plan,
  step: LookupStep,
  row: number,
  column: number,
  shift: number,
): Lookup {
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
  const cell = down * width + shiftedPosition(across, shift, width);
  const value = cells[cell]!;
  if (Number.isFinite(value)) return { kind: 'lookup', step, row, column, shift, cell, value };
  return failInTable(
    plan,
    step,
    value === GAP_CELL,
    'result',
    `${key(rows, row)} in column ${columns.labels[cell % width]}`,
  );
}

/** Carries out the step on `slots`. */
export function lookUp(plan: Plan, step: LookupStep, slots: Float64Array): Lookup {
  const row = evaluate(step.row, slots, plan.places);
  const column = evaluate(step.column, slots, plan.places);
  const found = findCell(plan, step, row, column, evaluate(step.shift, slots, plan.places));
  slots[step.slot] = found.value;
  return found;
}
