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

/** Cells that stand for a fault in a table whose cells were printed as ranges of rolls. */
export const FAULT_CELLS = { gap: '?gap', overlap: '?overlap' };

/** The result that a cell stands for. */
export function cellResult(printed: string): string {
  const text = printed.trim();
  return /^(?:|[•·●∙]|[-–—−‒‑]|ne)$/i.test(text) ? NO_EFFECT : text;
}

/** Each result once, in the order of the cells. */
export function resultsOf(grid: Grid): string[] {
  const faults = Object.values(FAULT_CELLS);
  return [...new Set(grid.cells.flat().map(cellResult))].filter(
    (result) => !faults.includes(result),
  );
}

/** In a cell, "1/2" is a result for each side, and not a half. */
export function isPlainNumber(text: string): boolean {
  return !text.includes('/') && !Number.isNaN(readNumber(text));
}

/** The grid as lines of text, with its labels and captions. */
export function printedLines({ corner, columns, rows, cells, captions }: Grid): string[][] {
  const caption = (text?: string): string[] => (captions ? [text ?? ''] : []);
  return [
    [corner, ...caption(captions?.heading), ...columns],
    ...rows.map((label, row) => [label, ...caption(captions?.texts[row]), ...cells[row]!]),
  ];
}

/** A table of numbers may leave cells blank, for 0. */
export function holdsNumbers(grid: Grid): boolean {
  const filled = resultsOf(grid).filter((result) => result !== NO_EFFECT);
  return filled.length > 0 && filled.every((result) => isPlainNumber(result));
}

export function withCell(grid: Grid, row: number, column: number, printed: string): Grid {
  return { ...grid, cells: grid.cells.with(row, grid.cells[row]!.with(column, printed)) };
}
