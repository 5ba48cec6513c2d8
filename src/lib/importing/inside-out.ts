/** Tables whose cells are ranges of rolls, and whose headings are the results. */
import { isD66Code, spanOf, type TableDice } from '../grids/dice.ts';
import { cellResult, FAULT_CELLS, NO_EFFECT, type Grid } from '../grids/grid.ts';
import { byStart, justAbove, readLabels, type Range } from '../grids/labels.ts';

/** For each column of the table to be made, and each result: its rolls. */
export interface RollsByResult {
  columns: string[];
  results: string[];
  rolls: Range[][][];
}

export function rangesIn(cell: string): Range[] | undefined {
  return cellResult(cell) === NO_EFFECT
    ? []
    : readLabels([cell.replace(/(^|\D)00$/, '$1100')], 'rows')[0];
}

/** How many columns have two results for some roll. */
export function overlappingColumns({ rolls }: RollsByResult): number {
  return rolls.filter((column) => {
    const sorted = column.flat().sort(byStart);
    return sorted.some((range, at) => at > 0 && range.low <= sorted[at - 1]!.high);
  }).length;
}

function resultAt(roll: number, column: Range[][], results: string[]): string {
  const found = results.filter((_, at) =>
    column[at]!.some(({ low, high }) => low <= roll && roll <= high),
  );
  if (found.length > 0) return found.length > 1 ? FAULT_CELLS.overlap : found[0]!;
  const { low, high } = spanOf(column);
  return roll < low || roll > high ? '•' : FAULT_CELLS.gap;
}

/** The same table with rolls down the side. */
export function turnRightWayOut({ columns, results, rolls }: RollsByResult, dice: TableDice): Grid {
  const isD66 = dice.name === 'd66';
  const edges = rolls
    .flat(2)
    .flatMap(({ low, high }) => [Math.ceil(low), Math.ceil(justAbove(high))])
    .filter(Number.isFinite);
  const firsts = isD66
    ? Array.from({ length: 56 }, (_, at) => at + 11).filter(isD66Code)
    : [...new Set([edges.reduce((a, b) => Math.min(a, b)) - 1, ...edges])].sort((a, b) => a - b);

  const bands: { first: number; last: number; cells: string[] }[] = [];
  firsts.forEach((first, at) => {
    const cells = rolls.map((column) => resultAt(first, column, results));
    const last = isD66 ? first : (firsts[at + 1] ?? Infinity) - 1;
    const band = bands.at(-1);
    if (band && String(band.cells) === String(cells)) band.last = last;
    else bands.push({ first, last, cells });
  });
  const rows = bands.map(({ first, last }, at) => {
    if (last === Infinity) return `${first}+`;
    if (at === 0 && !isD66) return `≤${last}`;
    return first === last ? String(first) : `${first}${first < 0 ? ' to ' : '-'}${last}`;
  });
  return { corner: 'Roll', columns, rows, cells: bands.map(({ cells }) => cells) };
}
