/** Numbers the things that a look-up can do: read a cell, or run off one end of its table. */
import { isBetweenRanges, overshoot, positionOn } from '../grids/axis.ts';
import type { Lookup } from '../rules/plan/look-up.ts';
import type { Plan } from '../rules/plan/plan.ts';

const EDGES = [
  'row-below',
  'row-above',
  'column-below',
  'column-above',
  'column-between',
  'shift',
] as const;
export type Edge = (typeof EDGES)[number];

export type CellEvent = { table: number } & ({ cell: number } | { edge: Edge });

export function edgesPassed(plan: Plan, { step, row, column, shift }: Lookup): Edge[] {
  const [{ rows }, { columns }] = [plan.tables[step.table]!, step];
  const edges: Edge[] = [];
  const [offRow, offColumn] = [overshoot(rows, row), overshoot(columns, column)];
  if (offRow) edges.push(`row-${offRow}`);
  if (offColumn) edges.push(`column-${offColumn}`);
  if (isBetweenRanges(columns, column)) edges.push('column-between');
  if (shift !== 0 && !(positionOn(columns, column) + shift in columns.labels)) edges.push('shift');
  return edges;
}

/** Codes start at 1, so that 0 can mean "nothing". */
export function eventCodes(plan: Plan, lookup: Lookup): number[] {
  const kinds = [
    EDGES.length + lookup.cell,
    ...edgesPassed(plan, lookup).map((edge) => EDGES.indexOf(edge)),
  ];
  return kinds.map((kind) => 1 + kind * plan.tables.length + lookup.step.table);
}

export function readEventCode(plan: Plan, code: number): CellEvent {
  const table = (code - 1) % plan.tables.length;
  const kind = Math.floor((code - 1) / plan.tables.length);
  return kind < EDGES.length ? { table, edge: EDGES[kind]! } : { table, cell: kind - EDGES.length };
}
