/**
 * Tables that say what each column holds. A row is a record. One that is rolled on is read with
 * look-ups. A sheet, whose rows are words, is written into the program, so a situation can settle it.
 */
import { cellResult, NO_EFFECT } from '../../grids/grid.ts';
import { readNumber } from '../../probability/exact-number.ts';
import { fail, type Place } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/phrases.ts';
import type { Formula, Name } from '../language/syntax.ts';
import { compared } from '../plan/logic.ts';
import { constant, type Expr, type ValueType } from '../plan/plan.ts';
import { columnTypesOf, partName, type PresentTable } from '../rule-file.ts';
import { compileFormula } from './formulas.ts';
import { refuseLacking } from './lacking-labels.ts';
import { compileRow, compileTable, emitLookup, findTable, numericAxis } from './lookups.ts';
import { noteAssumptions } from './marks.ts';
import { itemOf } from './parts.ts';
import type { Scope } from './scope.ts';
import { expectType, type Compound, type Typed } from './types.ts';
import { checkedKey, fork, listOf, within, type Found } from './values.ts';

/** A part of a record takes about this many times as long to make as a cell. */
const CELLS_TO_A_PART = 10;

export function isSheet(table: PresentTable): boolean {
  return !!table.columnTypes && !numericAxis(table, 'rows');
}

export function typedCell(
  scope: Scope,
  table: PresentTable,
  row: number,
  column: number,
  type: ValueType,
): number {
  const { grid, places } = table.content;
  const cell = cellResult(grid.cells[row]![column]!);
  if (type === 'word') return scope.out.word(cell);
  const value = cell === NO_EFFECT ? 0 : readNumber(cell);
  if (!Number.isNaN(value)) return value;
  return fail(
    places.cells[row]![column],
    `The column ${quote(grid.columns[column]!)} holds numbers, so a cell cannot be ${quote(cell)}.`,
    'Write a number such as 3, +1 or 1/2, or declare that the column holds words.',
  );
}

function checkDistinct(names: string[], places: Place[]): void {
  const seen = new Set<string>();
  const again = names.findIndex((name) => seen.size === seen.add(name).size);
  if (again >= 0)
    fail(places[again], `The label ${quote(names[again]!)} is given twice.`, 'Rename one.');
}

/** `cell` gives the value in each column. */
function recordOf(
  { name, content }: PresentTable,
  types: ValueType[],
  cell: (column: number) => Expr,
): Compound {
  const names = content.grid.columns.map(partName);
  checkDistinct(names, content.places.columns);
  const parts = names.map((part, at) => [part, { expr: cell(at), type: types[at]! }] as const);
  return { kind: 'record', parts: new Map(parts), origin: name };
}

/** A sheet as a list of records. Each has its label as `name`, unless a column is called that. */
export function rowsOf(scope: Scope, table: PresentTable): Compound {
  const known = scope.sheets.get(table.name);
  if (known) return known;
  const { grid, places } = table.content;
  scope.out.allowance.spend(
    'cells',
    CELLS_TO_A_PART * grid.rows.length * grid.columns.length,
    table.place,
  );
  checkDistinct(grid.rows, places.rows);
  const types = columnTypesOf(table, grid)!;
  const rows = grid.rows.map((label, row) => {
    const record = recordOf(table, types, (at) =>
      constant(typedCell(scope, table, row, at, types[at]!)),
    );
    if (!record.parts.has('name'))
      record.parts.set('name', { expr: constant(scope.out.word(label)), type: 'word' });
    return record;
  });
  return scope.sheets.set(table.name, listOf(rows)).get(table.name)!;
}

/** With a `key`, a mark on a row is told only where that row is the one read. */
function noteMarks(scope: Scope, table: PresentTable, key?: Expr): void {
  const { out } = scope;
  noteAssumptions(scope, table.title, table);
  for (const { basis, note, row } of table.cellMarks) {
    if (basis !== 'assumed') continue;
    const b = constant(out.word(table.content.grid.rows[row]!));
    const yes = out.counted(table.place, () =>
      out.steps(() => scope.note({ kind: 'assumption', text: note })),
    );
    out.emit({ kind: 'if', test: compared('eq', key ?? b, b), yes, no: [] });
  }
}

export function compileRows(scope: Scope, name: Name): Compound {
  const table = findTable(scope, name);
  if (!isSheet(table)) scope.unknownName(name);
  noteMarks(scope, table);
  return rowsOf(scope, table);
}

/** Gives the word, held, and a way to pick by the position of its label. */
function byLabel(
  scope: Scope,
  given: Typed,
  labels: string[],
  noun: 'row' | 'column',
  table: PresentTable,
  place: Place,
): [Expr, (at: (position: number) => Found) => Found] {
  const { out } = scope;
  out.allowance.spend('cells', CELLS_TO_A_PART * labels.length, place);
  const positions = new Map(labels.map((label, at) => [out.word(label), at]));
  const words = [...positions.keys()].sort((a, b) => a - b);
  const cause = `The table ${quote(table.title)} has no ${noun} for ${given.literal === undefined ? 'this word' : quote(given.literal)}.`;
  const fix = offerValid(given.literal ?? '', labels, `${noun}s`);
  const isWrittenOut = given.literal !== undefined;
  const word = expectType(given, 'word', place);
  const key = checkedKey(
    out,
    isWrittenOut ? word : refuseLacking(scope, table, noun, word, labels[0]!),
    isWrittenOut,
    words,
    place,
    cause,
    fix,
  );
  return [key, (at) => fork(key, words, (word) => at(positions.get(word)!))];
}

function findRow(scope: Scope, table: PresentTable, key: Formula, place: Place): Found {
  const { out } = scope;
  const { grid } = table.content;
  if (isSheet(table)) {
    const rows = rowsOf(scope, table);
    const [word, pick] = byLabel(
      scope,
      compileFormula(scope, key),
      grid.rows,
      'row',
      table,
      key.place,
    );
    noteMarks(scope, table, word);
    return pick((at) => itemOf(rows, at + 1));
  }
  const { columns, columnTypes } = out.tables[compileTable(scope, table)]!;
  const row = out.hold(compileRow(scope, table, key, place));
  noteAssumptions(scope, table.title, table);
  return recordOf(table, columnTypes!, (at) => {
    const column = constant(out.word(grid.columns[at]!));
    return out.counted(place, () =>
      emitLookup(scope, table, place, { columns, row, column, shift: constant(0) }),
    );
  });
}

export function compileTypedLookup(
  scope: Scope,
  table: PresentTable,
  name: Name,
  keys: Formula[],
): Found {
  const [rowKey, columnKey, shift] = keys;
  if (shift) {
    fail(
      shift.place,
      `${name.text} declares its columns, so it takes no shift.`,
      `Write ${name.text}[row] or ${name.text}[row, column].`,
    );
  }
  const row = findRow(scope, table, rowKey!, name.place);
  if (!columnKey) return row;
  const { grid } = table.content;
  const given = compileFormula(scope, columnKey);
  const types = columnTypesOf(table, grid)!;
  // A cell must have one type, so a word that is worked out picks among the columns of numbers.
  const isAny = given.literal !== undefined || !types.includes('number');
  const labels = grid.columns.filter((_, at) => isAny || types[at] === 'number');
  const [, pick] = byLabel(scope, given, labels, 'column', table, columnKey.place);
  return within(scope.out, row, name.place, (record) =>
    pick((at) => (record as Compound).parts.get(partName(labels[at]!))!),
  );
}
