/** A variant's edits to the tables that it inherits: first to their rows and columns, and then to their cells. */
import { withCell } from '../../grids/grid.ts';
import { DIRECTIONS, sourcePositions, unchangedShape, type Shape } from '../../grids/lines.ts';
import { LIMITS } from '../../problems/limits.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { quote, withCommas } from '../../problems/phrases.ts';
import {
  gridIn,
  isSourced,
  madeOwn,
  type PresentTable,
  type Table,
  type TableDifference,
} from '../rule-file.ts';
import { findLabel } from './read-tables.ts';
import type { WrittenVariant } from './schema.ts';
import type { Path, YamlSource } from './yaml-source.ts';

type Edit = NonNullable<WrittenVariant['edits']>[number] & { place(key: string): Place };

function needed(edit: Edit, key: 'row' | 'to'): string {
  return edit[key] ?? fail(edit.place(key), `${quote(key)} is missing.`);
}

/** What is removed or renamed is named as the parent has it, and all else as the variant does. */
function editShape(shape: Shape, edit: Edit): void {
  const [direction, other] = DIRECTIONS.filter(([, key]) => edit[key] !== undefined);
  if (!direction || other) fail(edit.place('do'), `To ${edit.do}, name either a row or a column.`);
  const [along, key] = direction;
  const lines = shape[along];
  if (edit.do === 'add') {
    const labels = lines.map(({ label }) => label);
    const after =
      edit.after === undefined ? -1 : findLabel(labels, edit.after, key, edit.place('after'));
    return void lines.splice(after + 1, 0, { label: edit[key]! });
  }
  const inherited = lines.filter(({ from }) => from !== undefined);
  const labels = inherited.map(({ from }) => from!);
  const line = inherited[findLabel(labels, edit[key], key, edit.place(key))]!;
  if (edit.do === 'rename') line.label = needed(edit, 'to');
  else lines.splice(lines.indexOf(line), 1);
}

function reshaped(table: PresentTable, shape: Shape, place: Place, isOwn: boolean): PresentTable {
  const { grid, places } = table.content;
  const size = shape.rows.length * shape.columns.length;
  if (size === 0) fail(place, 'A table needs at least one row and one column.');
  if (size > LIMITS.tableCells)
    fail(place, `This takes the table past the limit of ${withCommas(LIMITS.tableCells)} cells.`);
  const [rows, columns] = DIRECTIONS.map(([along]) =>
    sourcePositions(grid[along], shape[along]),
  ) as [number[], number[]];
  const pick = <Item>(items: Item[], positions: number[]): Item[] =>
    positions.map((at) => items[at]!);
  const cellsOf = <Item>(cells: Item[][]): Item[][] =>
    pick(cells, rows).map((line) => pick(line, columns));
  const moved = (along: keyof Shape, at: number): number =>
    shape[along].findIndex(({ from }) => from === grid[along][at]);
  return {
    ...table,
    provenance: isOwn ? madeOwn(table.provenance) : table.provenance,
    ownCells: [],
    cellMarks: table.cellMarks
      .map((mark) => ({
        ...mark,
        row: moved('rows', mark.row),
        column: mark.column === undefined ? undefined : moved('columns', mark.column),
      }))
      .filter(({ row, column }) => row !== -1 && column !== -1),
    content: {
      grid: {
        ...grid,
        rows: shape.rows.map(({ label }) => label),
        columns: shape.columns.map(({ label }) => label),
        cells: cellsOf(grid.cells),
        ...(grid.captions && {
          captions: { ...grid.captions, texts: pick(grid.captions.texts, rows) },
        }),
      },
      places: {
        rows: pick(places.rows, rows),
        columns: pick(places.columns, columns),
        cells: cellsOf(places.cells),
      },
    },
  };
}

function editTable(
  inherited: PresentTable,
  edits: Edit[],
  isByUser: boolean,
): [Table, TableDifference] {
  const difference: TableDifference = { ...unchangedShape(inherited.content.grid), cells: [] };
  const ofShape = edits.filter((edit) => edit.do);
  for (const edit of ofShape) editShape(difference, edit);
  const isOwn = ({ provenance }: Table): boolean => isByUser && isSourced(provenance);
  let table = ofShape[0]
    ? reshaped(inherited, difference, ofShape[0].place('do'), isOwn(inherited))
    : inherited;
  for (const edit of edits.filter((one) => !one.do)) {
    const { grid, places } = table.content;
    const row = findLabel(grid.rows, needed(edit, 'row'), 'row', edit.place('row'));
    const column = findLabel(grid.columns, edit.column, 'column', edit.place('column'));
    const [cell, to] = [row * grid.columns.length + column, needed(edit, 'to')];
    const cells = places.cells.with(row, places.cells[row]!.with(column, edit.place('to')));
    difference.cells.push({ row: grid.rows[row]!, column: grid.columns[column]!, to });
    table = {
      ...table,
      ownCells: [
        ...table.ownCells.filter((other) => other !== cell),
        ...(isOwn(table) ? [cell] : []),
      ],
      content: { grid: withCell(grid, row, column, to), places: { ...places, cells } },
      cellMarks: table.cellMarks.filter((mark) => mark.row !== row || mark.column !== column),
    };
  }
  return [table, difference];
}

/** Changes `tables`, and gives how each that was edited differs. */
export function applyEdits(
  source: YamlSource,
  variantPath: Path,
  tables: Map<string, Table>,
  variant: WrittenVariant,
): Map<string, TableDifference> {
  const names = [...tables.keys()];
  const byTable = new Map<Table, Edit[]>();
  variant.edits?.forEach((edit, index) => {
    const place = (key: string): Place => source.place([...variantPath, 'edits', index, key]);
    const table = tables.get(names[findLabel(names, edit.table, 'table', place('table'))]!)!;
    if (!gridIn(table))
      fail(
        place('table'),
        `The table ${table.name} is missing, so it has no cell to edit.`,
        'Give the whole table under "tables".',
      );
    (byTable.get(table) ?? byTable.set(table, []).get(table)!).push({ ...edit, place });
  });
  return new Map(
    [...byTable].map(([inherited, edits]) => {
      const [table, difference] = editTable(inherited as PresentTable, edits, !isSourced(variant));
      tables.set(table.name, table);
      return [table.name, difference];
    }),
  );
}
