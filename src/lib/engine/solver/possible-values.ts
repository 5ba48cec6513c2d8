import { positionOn, shiftedPosition } from '../../grids/axis.ts';
import type { Expr, LookupStep, Plan, Step } from '../../rules/plan/plan.ts';
import { everyStep, slotsSetBy } from '../../rules/plan/traverse.ts';

function cellsReadBy({ tables }: Plan, { table, columns, column, shift }: LookupStep): number[] {
  const { cells } = tables[table]!;
  if (column.op !== 'const' || shift.op !== 'const') return cells;
  const width = columns.labels.length;
  const only = shiftedPosition(positionOn(columns, column.value), shift.value, width);
  return cells.filter((_, cell) => cell % width === only);
}

/** Every value that a slot could hold, if it is only ever copied from constants and cells. */
export function possibleValues(plan: Plan, slot: number): Set<number> | undefined {
  const setters = new Map<number, Step[]>();
  for (const step of everyStep(plan.steps))
    for (const one of slotsSetBy(step))
      (setters.get(one) ?? setters.set(one, []).get(one)!).push(step);
  const values = new Set<number>();
  const sources = new Set([slot]);
  function isCopied(expr: Expr): boolean {
    if (expr.op === 'const') values.add(expr.value);
    else if (expr.op === 'slot') sources.add(expr.slot);
    else return expr.op === 'select' && isCopied(expr.a) && isCopied(expr.b);
    return true;
  }
  for (const source of sources)
    for (const step of setters.get(source) ?? []) {
      if (step.kind === 'lookup') for (const cell of cellsReadBy(plan, step)) values.add(cell);
      else if (step.kind !== 'set' || !isCopied(step.value)) return undefined;
    }
  return values;
}
