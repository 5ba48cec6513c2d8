import { exactAxis, GAP, thresholdAxis } from '../../grids/axis.ts';
import { inferDice } from '../../grids/dice.ts';
import { cellResult, FAULT_CELLS, holdsNumbers, NO_EFFECT } from '../../grids/grid.ts';
import { readLabels, type Range } from '../../grids/labels.ts';
import { readNumber } from '../../probability/exact-number.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { counted, quote } from '../../problems/phrases.ts';
import { failUnknown } from '../file/names.ts';
import type { Formula, Name } from '../language/syntax.ts';
import {
  constant,
  GAP_CELL,
  OVERLAP_CELL,
  slotValue,
  type Expr,
  type LookupStep,
  type PlanAxis,
  type PlanTable,
} from '../plan/plan.ts';
import { columnTypesOf, type PresentTable } from '../rule-file.ts';
import { stepD66 } from './dice.ts';
import { compileCount, compileFormula } from './formulas.ts';
import { refuseLacking } from './lacking-labels.ts';
import { MissingTable } from './missing-table.ts';
import { noteAssumptions } from './marks.ts';
import type { Scope } from './scope.ts';
import { typedCell } from './typed-tables.ts';
import { expectType, type Typed } from './types.ts';

/** A label takes about this many times as long to read as a cell. */
const CELLS_TO_A_LABEL = 40;

export function findTable(scope: Scope, { text, place }: Name): PresentTable {
  const { tables } = scope.variant;
  const table = tables.get(text) ?? failUnknown(place, 'table', text, tables.keys());
  scope.used.add(`tables ${text}`);
  if ('missing' in table.content) throw new MissingTable(table.content.missing);
  return table as PresentTable;
}

export function numericLabels(
  { content }: PresentTable,
  along: 'rows' | 'columns',
): Range[][] | undefined {
  const labels = readLabels(content.grid[along], along);
  return labels.every((ranges) => ranges !== undefined) ? labels : undefined;
}

/** Variants mostly share their labels, and reading these is the slow part of a large table. */
const NUMERIC_AXES = {
  rows: new WeakMap<string[], PlanAxis | undefined>(),
  columns: new WeakMap<string[], PlanAxis | undefined>(),
};

export function numericAxis(table: PresentTable, along: 'rows' | 'columns'): PlanAxis | undefined {
  const labels = table.content.grid[along];
  const known = NUMERIC_AXES[along];
  if (!known.has(labels)) {
    const ranges = numericLabels(table, along);
    const axisOf = along === 'rows' ? exactAxis : thresholdAxis;
    known.set(labels, ranges && { ...axisOf(ranges), labels, ofWords: false });
  }
  return known.get(labels);
}

function compileAxis(scope: Scope, table: PresentTable, along: 'rows' | 'columns'): PlanAxis {
  const labels = table.content.grid[along];
  const places = table.content.places[along];
  const namesResults =
    along === 'rows' &&
    !table.columnTypes &&
    !scope.variant.combat &&
    labels.every((label) => scope.file.results.has(label));
  const numeric = namesResults ? undefined : numericAxis(table, along);
  if (numeric) return numeric;

  const isOnlyColumn = along === 'columns' && labels.length === 1;
  if (isOnlyColumn && !scope.words.has(labels[0]!)) {
    return { starts: [-Infinity], positions: [0], highest: Infinity, labels, ofWords: false };
  }
  const read = readLabels(labels, along);
  if (read.some((ranges) => ranges) && !labels.every((label) => scope.words.has(label))) {
    const odd = read.indexOf(undefined);
    fail(
      places[odd],
      `The label ${quote(labels[odd]!)} is not a number, a range or odds, as the others are.`,
      'Write it as one of: 3, 2-3, <1, ≤0, 7+, 1:2.',
    );
  }
  labels.forEach((label, index) => scope.word(label, places[index]!));
  return axisOfWords(scope, labels);
}

function axisOfWords(scope: Scope, labels: string[]): PlanAxis {
  const ids = labels.map((label) => scope.out.word(label)).map((id) => [{ low: id, high: id }]);
  // A word that is not a label is a gap, never "past the end".
  const { starts, positions, highest } = exactAxis(ids);
  return {
    starts: [-Infinity, ...starts, highest + 1],
    positions: [GAP, ...positions, GAP],
    highest: Infinity,
    labels,
    ofWords: true,
  };
}

/** The table's position in the program. Calls to the same variant share it. */
export function compileTable(scope: Scope, table: PresentTable): number {
  const ref = { rules: scope.file.id, variant: scope.variant.id, table: table.name };
  const { tables } = scope.out;
  const known = tables.findIndex(
    ({ ref: other }) =>
      other.table === ref.table && other.variant === ref.variant && other.rules === ref.rules,
  );
  if (known >= 0) return known;

  const { grid, places } = table.content;
  const [height, width] = [grid.rows.length, grid.columns.length];
  scope.out.allowance.spend(
    'cells',
    height * width + CELLS_TO_A_LABEL * (height + width),
    table.place,
  );
  const type = holdsNumbers(grid) && !table.holdsWords ? 'number' : 'word';
  const columnTypes = columnTypesOf(table, grid);
  const cells = grid.cells.flatMap((row, rowIndex) =>
    row.map(cellResult).map((result, column) => {
      if (result === FAULT_CELLS.gap) return GAP_CELL;
      if (result === FAULT_CELLS.overlap) return OVERLAP_CELL;
      if (columnTypes) return typedCell(scope, table, rowIndex, column, columnTypes[column]!);
      if (type === 'number') return result === NO_EFFECT ? 0 : readNumber(result);
      scope.word(result, places.cells[rowIndex]![column]!);
      return scope.out.word(result);
    }),
  );
  const compiled: PlanTable = {
    ref,
    title: table.title,
    type,
    columnTypes,
    cells,
    rows: compileAxis(scope, table, 'rows'),
    columns: columnTypes ? axisOfWords(scope, grid.columns) : compileAxis(scope, table, 'columns'),
  };
  return tables.push(compiled) - 1;
}

/** The number of the row to read, with the variant's modifier. */
export function compileRow(scope: Scope, table: PresentTable, key: Formula, place: Place): Expr {
  const { ofWords } = scope.out.tables[compileTable(scope, table)]!.rows;
  const roll = expectType(compileFormula(scope, key), ofWords ? 'word' : 'number', key.place);
  if (!ofWords) return table.modifier === 0 ? roll : modified(scope, table, roll, place);
  // Where no input offers its rows, a row that is not there is a gap in the table.
  const isOffered = [...scope.file.inputs.values()].some(
    (input) => input.kind === 'choice' && input.rowsOf === table.name,
  );
  return isOffered ? refuseLacking(scope, table, 'row', roll, table.content.grid.rows[0]!) : roll;
}

export function emitLookup(
  scope: Scope,
  table: PresentTable,
  place: Place,
  keys: Pick<LookupStep, 'columns' | 'row' | 'column' | 'shift'>,
): Expr {
  const { out } = scope;
  const ordinal = (scope.lookupCounts.get(table.name) ?? 0) + 1;
  scope.lookupCounts.set(table.name, ordinal);
  const slot = out.slot();
  out.emit({
    kind: 'lookup',
    id: `${[...scope.setting.path, table.name].join('/')}#${ordinal}`,
    depth: scope.depth,
    slot,
    table: compileTable(scope, table),
    ...keys,
    site: out.site(place),
  });
  return slotValue(slot);
}

export function compileLookup(
  scope: Scope,
  table: PresentTable,
  name: Name,
  keys: Formula[],
): Typed {
  const [rowKey, columnKey, shiftKey] = keys;
  const width = table.content.grid.columns.length;
  if (keys.length > 3 || (!columnKey && width > 1)) {
    fail(
      name.place,
      `${name.text} has ${counted(width, 'column')}, and is given ${counted(keys.length, 'value')}.`,
      `Write ${name.text}[roll, column], with a shift in columns as an optional third.`,
    );
  }

  const { columns, type } = scope.out.tables[compileTable(scope, table)]!;
  const row = compileRow(scope, table, rowKey!, name.place);
  const given = columnKey && compileFormula(scope, columnKey);
  // An input whose options are the printed labels picks a column by name, whatever its numbers.
  const byLabel =
    !columns.ofWords && columns.labels.some((label) => given?.options?.includes(label))
      ? axisOfWords(scope, columns.labels)
      : undefined;
  const column = given
    ? expectType(given, (byLabel ?? columns).ofWords ? 'word' : 'number', columnKey.place)
    : constant(columns.starts[columns.positions.indexOf(0)]!);
  const shift = shiftKey ? compileCount(scope, shiftKey) : constant(0);
  const expr = emitLookup(scope, table, name.place, {
    columns: byLabel ?? columns,
    row,
    column,
    shift,
  });
  noteAssumptions(scope, table.title, table);
  return { expr, type };
}

function modified(scope: Scope, table: PresentTable, roll: Expr, place: Place): Expr {
  const modifier = constant(table.modifier);
  scope.note(
    { kind: 'rule', label: `Modifier on ${table.title}`, show: 'modifier', type: 'number' },
    modifier,
  );
  const isD66 = inferDice(numericLabels(table, 'rows')!) === 'd66';
  return isD66
    ? stepD66(scope, roll, modifier, place)
    : scope.out.arithmetic('add', roll, modifier, place);
}
