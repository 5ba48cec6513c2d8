import { cellResult, type Grid } from './grid.ts';

export type GridChange =
  | { kind: 'same' }
  /** The same cells with the rows in the other order. */
  | { kind: 'mirrored' }
  /** What each changed cell used to be, by its position in the new grid. */
  | { kind: 'changed'; cells: Map<number, string> };

/** Cells are matched by their labels, so an added row does not shift the rest. */
export function compareGrids(before: Grid, after: Grid): GridChange {
  const rowsBefore = new Map(before.rows.map((label, row) => [label, row]));
  const columnsBefore = new Map(before.columns.map((label, column) => [label, column]));
  const cells = new Map<number, string>();
  after.cells.forEach((line, row) =>
    line.forEach((text, column) => {
      const old =
        before.cells[rowsBefore.get(after.rows[row]!) ?? -1]?.[
          columnsBefore.get(after.columns[column]!) ?? -1
        ];
      if (old !== undefined && cellResult(old) === cellResult(text)) return;
      cells.set(
        row * after.columns.length + column,
        old === undefined ? 'no such cell' : cellResult(old),
      );
    }),
  );
  const sameSize =
    before.rows.length === after.rows.length && before.columns.length === after.columns.length;
  if (cells.size === 0 && sameSize) return { kind: 'same' };
  const results = (lines: string[][]): string =>
    JSON.stringify(lines.map((line) => line.map(cellResult)));
  const isMirrored =
    after.rows.length > 2 &&
    String(before.columns) === String(after.columns) &&
    results(before.cells.toReversed()) === results(after.cells);
  return isMirrored ? { kind: 'mirrored' } : { kind: 'changed', cells };
}
