/** For a log that names the table's column or its shift, in rules that work those out themselves. */
import { positionOn, shiftedPosition } from '../grids/axis.ts';
import { columnKindOf } from '../grids/labels.ts';
import type { Program } from '../rules/plan/bind.ts';
import { constant, type LookupStep, type Plan, type Step } from '../rules/plan/plan.ts';
import { everyStep, mapSteps, maxLookups } from '../rules/plan/traverse.ts';

export interface LoggedColumn {
  /** A number that picks the column. */
  column?: number;
  shift?: number;
}

interface FixedLookup {
  columns: LookupStep['columns'];
  /** Positions among the columns, before the shift and after it. */
  own: number;
  read: number;
  shift: number;
}

/** The look-ups that a logged column is for: on the first table with a scale of columns, or on one like it. */
export function columnLookups({ steps }: Program): Set<string> {
  const scaled = everyStep(steps).filter(
    (step): step is LookupStep =>
      step.kind === 'lookup' && !step.columns.ofWords && step.columns.labels.length > 1,
  );
  const kindOf = ({ columns }: LookupStep): string => columnKindOf(columns.labels);
  const mostAmong = (ids: Set<string>): number =>
    maxLookups(
      mapSteps(steps, (step) => (step.kind === 'lookup' && !ids.has(step.id) ? [] : step)),
    );
  const choices = [
    scaled.filter((step) => kindOf(step) === kindOf(scaled[0]!)),
    scaled.filter(({ table }) => table === scaled[0]!.table),
  ].map((some) => new Set(some.map(({ id }) => id)));
  // Where both sides fire, or one fires again, a row's one column cannot stand for them all.
  return choices.find((ids) => mostAmong(ids) === 1) ?? new Set();
}

/** A logged column with no logged shift is the one that was read. */
export function withColumn(program: Program, ids: Set<string>, logged: LoggedColumn): Program {
  const { column, shift = 0 } = logged;
  const change = (step: Step): Step =>
    step.kind === 'lookup' && ids.has(step.id)
      ? {
          ...step,
          column: column === undefined ? step.column : constant(column),
          shift: constant(shift),
        }
      : step;
  return { ...program, steps: mapSteps(program.steps, change) };
}

/** The rules' own look-up, unless the dice have a part in its column. Null where they read no table, as for an automatic result. */
function fixedLookup({ steps }: Plan, ids: Set<string>): FixedLookup | null | undefined {
  const step = everyStep(steps).find((one) => one.kind === 'lookup' && ids.has(one.id));
  if (step?.kind !== 'lookup') return ids.size > 0 ? null : undefined;
  const { columns, column, shift } = step;
  if (column.op !== 'const' || shift.op !== 'const') return undefined;
  const own = positionOn(columns, column.value);
  const read = shiftedPosition(own, shift.value, columns.labels.length);
  return { columns, own, shift: shift.value, read };
}

/** The labels of the column that the rules come to, before their shifts and after them. */
export function columnsPicked(plan: Plan, ids: Set<string>): string[] | undefined {
  const found = fixedLookup(plan, ids);
  return found === null
    ? []
    : found && [found.own, found.read].map((at) => found.columns.labels[at]!);
}

/** Whether the rules come to the logged column by themselves, before their shifts or after them. */
export function comesToColumn(plan: Plan, ids: Set<string>, logged: LoggedColumn): boolean {
  const found = fixedLookup(plan, ids);
  if (!found) return false;
  const { columns, own, shift, read } = found;
  const written = logged.column === undefined ? own : positionOn(columns, logged.column);
  if (logged.shift !== undefined) return written === own && logged.shift === shift;
  return [own, read].includes(written);
}
