/** The inputs that the forms add for a blank that mostly comes from the situation. */
import type { Grid } from '../../grids/grid.ts';
import { readLabels, type ColumnKind } from '../../grids/labels.ts';
import { capitalised } from '../../problems/phrases.ts';
import { printedEnds } from '../../grids/axis.ts';
import type { Side } from './result-codes.ts';
import type { NewInput } from './step-kind.ts';

const MAX_STRENGTH = 100_000;
/** How far past a chart's last printed number its input goes, where that row is open. */
const PAST_OPEN_END = 10;

export function strengthInput(side: Side, grid: Grid, columns: ColumnKind): NewInput {
  const name = side === 'attacker' ? 'attack' : 'defence';
  const isAlone = columns === 'strengths';
  const middle = readLabels(grid.columns, 'columns')[Math.floor(grid.columns.length / 2)];
  const usual = Math.max(1, Math.min(MAX_STRENGTH, Math.ceil(middle?.[0]?.low ?? 4)));
  return {
    name,
    input: {
      label: isAlone ? 'Strength' : capitalised(name),
      role: 'strength',
      side,
      from: 0,
      to: MAX_STRENGTH,
      fractions: true,
      default: isAlone ? usual : 4,
    },
  };
}

/** A drop-down of a chart's rows, or a number where the rows are ranges. */
export function rowInput(table: string, grid: Grid, label: string): NewInput {
  const ranges = readLabels(grid.rows, 'rows');
  if (!ranges.every((range) => range !== undefined))
    return { name: label, input: { label, rows_of: table } };
  const { low, high } = printedEnds(ranges);
  const ends = ranges.flat();
  const [from, to] = [Math.ceil(low), Math.floor(high)];
  return {
    name: label,
    input: {
      label,
      from: ends.some((end) => end.low === -Infinity) ? Math.min(0, from) : from,
      to: Math.max(from, to) + (ends.some((end) => end.high === Infinity) ? PAST_OPEN_END : 0),
      default: from,
    },
  };
}
