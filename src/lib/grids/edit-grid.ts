/** Edits to a grid as it is printed. Line 0 holds the column labels, and position 0 the row labels. */
import { toRatio } from '../probability/exact-number.ts';
import { LIMITS } from '../problems/limits.ts';
import { fail } from '../problems/problem.ts';
import { withCommas } from '../problems/phrases.ts';
import { printedLines, type Grid } from './grid.ts';
import { columnKindOf, readLabels } from './labels.ts';

export interface CellPosition {
  line: number;
  position: number;
}

function withLines(grid: Grid, lines: string[][]): Grid {
  const first = grid.captions ? 2 : 1;
  const [header = [], ...body] = lines;
  if (body.length === 0 || header.length <= first)
    fail(undefined, 'A table needs at least one row and one column.');
  return {
    corner: header[0]!,
    columns: header.slice(first),
    rows: body.map((line) => line[0]!),
    cells: body.map((line) => line.slice(first)),
    ...(grid.captions && {
      captions: { heading: header[1]!, texts: body.map((line) => line[1]!) },
    }),
  };
}

/** Odds or a strength that lies between a column and the next, such as 3:2 between 1:1 and 2:1. */
function labelBetween(labels: string[], at: number): string | undefined {
  const starts = readLabels(labels, 'columns')
    .slice(at, at + 2)
    .map((ranges) => ranges![0]!.low);
  if (starts.length < 2 || !starts.every((start) => Number.isFinite(start))) return undefined;
  const [[a, b], [c, d]] = [toRatio(starts[0]!), toRatio(starts[1]!)];
  if (columnKindOf(labels) === 'odds') return `${a + c}:${b + d}`;
  const middle = (a / b + c / d) / 2;
  return String(Math.abs(a / b - c / d) >= 2 ? Math.ceil(middle) : Number(middle.toFixed(4)));
}

/** A label for a new row or column that follows `before`, and that no other has. */
function labelAfter(
  labels: string[],
  before: string | undefined,
  along: 'rows' | 'columns',
): string {
  const ranges = readLabels(labels, along);
  const fresh = (make: (step: number) => string): string => {
    for (let step = 1; ; step++) if (!labels.includes(make(step))) return make(step);
  };
  if (!ranges.every(Boolean)) return fresh((step) => `New ${step}`);
  const between =
    along === 'columns' && before !== undefined
      ? labelBetween(labels, labels.indexOf(before))
      : undefined;
  if (between !== undefined) return between;
  const [, attack, sign, defence] = /(\d+)(:|-(?=1$))(\d+)/.exec(before ?? labels[0]!) ?? [];
  if (along === 'columns' && sign) {
    return fresh((step) =>
      Number(defence) > 1
        ? `${attack}${sign}${Number(defence) + step}`
        : `${Number(attack) + step}${sign}1`,
    );
  }
  const ends = ranges
    .flatMap((label) => label!.flatMap(({ low, high }) => [low, high]))
    .filter(Number.isFinite);
  const [lowest, highest] = [
    ends.reduce((a, b) => Math.min(a, b)),
    ends.reduce((a, b) => Math.max(a, b)),
  ];
  return fresh((step) =>
    String(before === undefined ? Math.ceil(lowest) - step : Math.floor(highest) + step),
  );
}

/** Adds a row so that it becomes line `line`. It starts as a copy of its neighbour. */
export function insertRow(grid: Grid, line: number): Grid {
  const lines = printedLines(grid);
  const neighbour = lines[Math.max(1, line - 1)]!;
  return withLines(
    grid,
    lines.toSpliced(line, 0, neighbour.with(0, labelAfter(grid.rows, grid.rows[line - 2], 'rows'))),
  );
}

export function insertColumn(grid: Grid, position: number): Grid {
  const first = grid.captions ? 2 : 1;
  const at = Math.max(first, position);
  const label = labelAfter(grid.columns, grid.columns[at - first - 1], 'columns');
  return withLines(
    grid,
    printedLines(grid).map((cells, line) =>
      cells.toSpliced(at, 0, line === 0 ? label : cells[Math.max(first, at - 1)]!),
    ),
  );
}

export function removeRow(grid: Grid, line: number): Grid {
  return withLines(grid, printedLines(grid).toSpliced(line, 1));
}

export function removeColumn(grid: Grid, position: number): Grid {
  return withLines(
    grid,
    printedLines(grid).map((cells) => cells.toSpliced(position, 1)),
  );
}

/** Writes a block of cells with its top left at `cellPosition`. The grid grows to take it. */
export function pasteBlock(grid: Grid, { line, position }: CellPosition, block: string[][]): Grid {
  const first = grid.captions ? 2 : 1;
  const [height, width] = [
    line + block.length,
    position + block.reduce((most, cells) => Math.max(most, cells.length), 0),
  ];
  if (
    Math.max(height - 1, grid.rows.length) * Math.max(width - first, grid.columns.length) >
    LIMITS.tableCells
  ) {
    fail(
      undefined,
      `This would take the table past the limit of ${withCommas(LIMITS.tableCells)} cells.`,
    );
  }
  // Rows and columns that the block brings labels for need none made up.
  let grown = grid;
  while (position > 0 && grown.rows.length < height - 1)
    grown = insertRow(grown, grown.rows.length + 1);
  while (line > 0 && grown.columns.length < width - first)
    grown = insertColumn(grown, grown.columns.length + first);
  const old = printedLines(grown);
  const lines = Array.from({ length: Math.max(height, old.length) }, (_, down) =>
    Array.from(
      { length: Math.max(width, old[0]!.length) },
      (_, across) => block[down - line]?.[across - position]?.trim() ?? old[down]?.[across] ?? '',
    ),
  );
  return withLines(grid, lines);
}

/** Reads copied text as a block. One that brings the table's own heading goes in at the corner. */
export function readBlock(
  grid: Grid,
  text: string,
  cellPosition: CellPosition,
): { cells: string[][]; cellPosition: CellPosition } {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const known = new Set(printedLines(grid).flat());
  const words = lines.map((line) => line.trim().split(/ +/));
  const isSpaced = !text.includes('\t') && words.flat().every((word) => known.has(word));
  const cells = isSpaced ? words : lines.map((line) => line.split('\t'));
  const [, ...heading] = cells[0]!;
  const hasHeading =
    cells.length > 1 &&
    heading.length > 0 &&
    heading.every((label, at) => label.trim() === grid.columns[at]);
  return {
    cells,
    cellPosition:
      hasHeading && cells[1]![0] === grid.rows[0] ? { line: 0, position: 0 } : cellPosition,
  };
}
