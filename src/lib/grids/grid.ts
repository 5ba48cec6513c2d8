import { readNumber } from '../probability/exact-number.ts';

/** A table as it is printed. */
export interface Grid {
  corner: string;
  columns: string[];
  rows: string[];
  /** By row, then column. */
  cells: string[][];
  /** A printed column that describes each row, and is never a result. */
  captions?: { heading: string; texts: string[] };
}

export const NO_EFFECT = 'NE';

/** The result that a cell stands for. */
export function cellResult(printed: string): string {
  const text = printed.trim();
  return /^(?:|[•·]|[-–—−]|ne)$/i.test(text) ? NO_EFFECT : text;
}

/** A table of numbers may leave cells blank, for 0. */
export function holdsNumbers(grid: Grid): boolean {
  const results = grid.cells.flat().map(cellResult);
  const filled = results.filter((result) => result !== NO_EFFECT);
  return filled.length > 0 && filled.every((result) => !Number.isNaN(readNumber(result)));
}

export function withCell(grid: Grid, row: number, column: number, printed: string): Grid {
  return { ...grid, cells: grid.cells.with(row, grid.cells[row]!.with(column, printed)) };
}
