/** Keeps a variant's table as its difference from the parent's, so that a change to the parent reaches the rest. */
import type { ReachedTable } from '../figures/tables-in-play.ts';
import type { Grid } from '../grids/grid.ts';
import {
  DIRECTIONS,
  followParent,
  sourcePositions,
  traceLines,
  unchangedShape,
  type FollowedLine,
  type Line,
  type Shape,
} from '../grids/lines.ts';
import { writeGrid } from '../grids/write-grid.ts';
import {
  gridIn,
  isSourced,
  madeOwn,
  type Table,
  type TableDifference,
} from '../rules/rule-file.ts';
import type { KeyPath, YamlEdit } from './yaml-edit.ts';

/** Past this many, the whole table is far shorter than its edits. */
const MAX_EDITS = 500;

function traceShape(before: Grid, after: Grid): Shape | undefined {
  const [rows, columns] = DIRECTIONS.map(([along]) => traceLines(before[along], after[along]));
  return rows && columns && { rows, columns };
}

function shapeEdits(parent: Shape, shape: Shape): object[] {
  return DIRECTIONS.flatMap(([along, key]) => {
    const lines = shape[along];
    const kept = new Set(lines.map(({ from }) => from));
    return [
      ...parent[along].flatMap(({ label }) =>
        kept.has(label) ? [] : { do: 'remove', [key]: label },
      ),
      ...lines.flatMap(({ label, from = label }) =>
        from === label ? [] : { do: 'rename', [key]: from, to: label },
      ),
      ...lines.flatMap(({ label, from }, at) =>
        from === undefined ? { do: 'add', [key]: label, after: lines[at - 1]?.label } : [],
      ),
    ];
  });
}

export function writeEdits(edit: YamlEdit, path: KeyPath, table: string, edits: object[]): void {
  const earlier = (edit.get([...path, 'edits']) ?? []) as Map<string, unknown>[];
  const all = [
    ...earlier.filter((item) => (item.get('table') ?? table) !== table),
    ...edits.map((item) => ({ table, ...item })),
  ];
  edit.set([...path, 'edits'], all.length > 0 ? all : undefined);
}

/** A table that takes the place of another, and is no edit of it. */
export interface Pasting {
  /** What was left out of it as it was read. */
  caution?: string;
}

function writeWhole(
  edit: YamlEdit,
  path: KeyPath,
  { name, provenance }: Table,
  grid: Grid,
  pasting?: Pasting,
): void {
  const set = (key: string, value: unknown): void =>
    edit.set([...path, 'tables', name, key], value, 'grid');
  const isMarked = ['basis', 'source'].some((key) => edit.has([...path, 'tables', name, key]));
  writeEdits(edit, path, name, []);
  set('grid', writeGrid(grid));
  set('captions', grid.captions?.heading);
  set('missing', undefined);
  if (pasting) set('caution', pasting.caution);
  if (isMarked && isSourced(provenance))
    for (const [key, value] of Object.entries({ source: undefined, ...madeOwn(provenance) }))
      set(key, value);
}

/** `earlier` is the variant's shape against `parent` before `step`. Undefined where edits cannot say it. */
function differenceFrom(
  parent: Grid,
  earlier: Shape,
  step: Shape,
  grid: Grid,
): TableDifference | undefined {
  const [rows, columns] = DIRECTIONS.map(([along]) => {
    const origins = new Map(earlier[along].map(({ label, from }) => [label, from]));
    return step[along].map(({ label, from }) => ({
      label,
      from: from === undefined ? from : origins.get(from),
    }));
  }) as [Line[], Line[]];
  const [down, across] = [
    sourcePositions(parent.rows, rows),
    sourcePositions(parent.columns, columns),
  ];
  const headings = [
    parent.corner,
    parent.captions?.heading,
    parent.captions && down.map((at) => parent.captions!.texts[at]),
  ];
  if (
    JSON.stringify(headings) !==
    JSON.stringify([grid.corner, grid.captions?.heading, grid.captions?.texts])
  )
    return undefined;
  const cells = rows.flatMap((row, r) =>
    columns.flatMap((column, c) => {
      const to = grid.cells[r]![c]!;
      const isInherited =
        row.from !== undefined &&
        column.from !== undefined &&
        to === parent.cells[down[r]!]![across[c]!];
      return isInherited ? [] : { row: row.label, column: column.label, to };
    }),
  );
  return cells.length <= MAX_EDITS ? { rows, columns, cells } : undefined;
}

/** Edits find their place by label, so they must follow when labels change. Without a `step` to follow, they become whole tables. */
function updateChildren(
  edit: YamlEdit,
  variantsPath: KeyPath,
  { file, variant, table }: ReachedTable,
  step?: Shape,
  isAtTop: boolean = false,
): void {
  const children = [...file.variants.values()].filter(
    (other) => other !== variant && (other.parent ?? (isAtTop && variant.id)) === variant.id,
  );
  for (const child of children) {
    const [path, own] = [[...variantsPath, child.id], child.tables.get(table.name)];
    if (!own || !edit.has(path) || edit.has([...path, 'tables', table.name])) continue;
    const [reached, difference] = [
      { file, variant: child, table: own },
      child.differences?.get(table.name),
    ];
    if (!difference) updateChildren(edit, variantsPath, reached, step);
    else if (!step) writeWhole(edit, path, own, gridIn(own)!);
    else {
      const [rows, columns] = DIRECTIONS.map(([along, key]) =>
        followParent(difference[along], step[along], ({ label }) =>
          difference.cells.some(
            (cell) => cell[key] === label && isInInheritedLines(difference, cell),
          ),
        ),
      ) as [FollowedLine[], FollowedLine[]];
      const cells = cellsAfter(reached.table, difference, rows, columns);
      writeEdits(edit, path, table.name, [...shapeEdits(step, { rows, columns }), ...cells]);
      const steps = (lines: FollowedLine[]): Line[] =>
        lines.map(({ label, was }) => ({ label, from: was }));
      updateChildren(edit, variantsPath, reached, { rows: steps(rows), columns: steps(columns) });
    }
  }
}

function isInInheritedLines(
  { rows, columns }: Shape,
  cell: { row: string; column: string },
): boolean {
  const isInherited = (lines: Line[], wanted: string): boolean =>
    lines.some(({ label, from }) => label === wanted && from !== undefined);
  return isInherited(rows, cell.row) && isInherited(columns, cell.column);
}

/** The variant's own cells under their new labels, with every cell of a line that it no longer inherits. */
function cellsAfter(
  table: Table,
  { cells }: TableDifference,
  rows: FollowedLine[],
  columns: FollowedLine[],
): TableDifference['cells'] {
  const grid = gridIn(table)!;
  const own = new Set(cells.map(({ row, column }) => JSON.stringify([row, column])));
  return rows.flatMap((row) =>
    columns.flatMap((column) => {
      const to = grid.cells[grid.rows.indexOf(row.was!)]?.[grid.columns.indexOf(column.was!)];
      const isOwn =
        row.from === undefined ||
        column.from === undefined ||
        own.has(JSON.stringify([row.was, column.was]));
      return to !== undefined && isOwn ? { row: row.label, column: column.label, to } : [];
    }),
  );
}

/** The first variant of a combat is the file's own steps and tables, which the others start from. */
function standsAtTop(
  edit: YamlEdit,
  path: KeyPath,
  { file, variant, table }: ReachedTable,
): boolean {
  return (
    variant.combat !== undefined &&
    variant === [...file.variants.values()][0] &&
    variant.parent === undefined &&
    !variant.differences?.has(table.name) &&
    path[0] === 'variants' &&
    edit.has(['tables', table.name]) &&
    !edit.has([...path, 'tables', table.name])
  );
}

/** `path` is the variant's place in the file, and `parentId` names the variant that it is made from. */
export function writeTable(
  edit: YamlEdit,
  path: KeyPath,
  reached: ReachedTable,
  grid: Grid,
  parentId: string | undefined,
  pasting?: Pasting,
): void {
  const { file, variant, table } = reached;
  const before = gridIn(table);
  const step = before && traceShape(before, grid);
  const isReshaped = !step || shapeEdits(unchangedShape(before), step).length > 0;
  // A new variant of called rules starts from `variant`, which stays as it is.
  const isNew = parentId === variant.id;
  const isAtTop = standsAtTop(edit, path, reached);
  if (before && isReshaped && !isNew)
    updateChildren(edit, path.slice(0, -1), reached, step, isAtTop);
  if (isAtTop) return writeWhole(edit, [], table, grid, pasting);

  const inherits = edit.has([...path, 'from']) && !edit.has([...path, 'tables', table.name]);
  const parent = inherits
    ? gridIn(file.variants.get(parentId ?? '')?.tables.get(table.name))
    : undefined;
  const earlier =
    (isNew ? undefined : variant.differences?.get(table.name)) ??
    (parent && unchangedShape(parent));
  const difference =
    parent &&
    step &&
    !(pasting && (isReshaped || pasting.caution)) &&
    differenceFrom(parent, earlier!, step, grid);
  if (difference)
    writeEdits(edit, path, table.name, [
      ...shapeEdits(unchangedShape(parent), difference),
      ...difference.cells,
    ]);
  else writeWhole(edit, path, table, grid, pasting);
  // A variant's own mark would pass on to the cells that are changed in it.
  if (edit.has([...path, 'basis']) || edit.has([...path, 'source']))
    edit.set([...path, 'basis'], 'own');
}
