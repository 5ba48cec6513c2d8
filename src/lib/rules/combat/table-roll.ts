/** One roll on a table: the column that the strengths pick, and the row that the dice pick. */
import { printedEnds } from '../../grids/axis.ts';
import { readDice } from '../../grids/dice.ts';
import { cellResult, holdsNumbers, NO_EFFECT, resultsOf, type Grid } from '../../grids/grid.ts';
import { columnKindOf, readLabels, type ColumnKind } from '../../grids/labels.ts';
import { readNumber } from '../../probability/exact-number.ts';
import { capitalised, inQuotes } from '../../problems/phrases.ts';
import {
  gridNamed,
  type CombatStep,
  type Condition,
  type Quantity,
  type Setting,
} from './combat.ts';
import {
  anyOf,
  firstOf,
  grouped,
  isAmong,
  number,
  onlyIf,
  reaches,
  refusal,
  sumOf,
  VALUE,
  word,
} from './formula-text.ts';
import type { Side } from './result-codes.ts';
import { optionsOf, type Field, type Lines } from './step-kind.ts';
import { lack, type Writer } from './writer.ts';

/** The option of an input that names a column, by which it leaves that to the strengths. */
export const BY_STRENGTH = 'by-strength';

type End = 'column' | 'forbid' | 'result';

export interface OtherTable {
  table?: string;
  side?: Side | 'both';
  when?: Condition[];
}

export interface TableRoll extends CombatStep {
  table?: string;
  /** Tables that take its place where their conditions hold. */
  others?: Record<string, OtherTable>;
  dice?: string;
  columns?: ColumnKind;
  round?: 'down' | 'up' | 'nearest';
  fractions?: 'keep' | 'down' | 'up' | 'nearest';
  below?: End;
  above?: End;
  below_result?: string;
  above_result?: string;
  shifts?: 'from-end' | 'from-odds';
}

/** Each is a formula. */
export interface RollValues {
  attack: string;
  defence: string;
  shift: string;
  modifier: string;
  /** A word that names the column outright. */
  column?: string;
  /** The name of the dice, where they are rolled already. */
  rolled?: string;
  /** What picks the row in place of the dice. */
  row?: string;
  /** The name that is given the column's own number, after any shifts. */
  columnInto?: string;
  /** Who rolls, where both sides do. */
  side?: Side;
}

const end = (label: string, column: string): Field<TableRoll> => ({
  type: 'choice',
  label,
  choices: {
    column: `use the ${column} column`,
    forbid: 'it is not allowed',
    result: 'the result is always',
  },
});

export const TABLE_ROLL_FIELDS = {
  table: { type: 'table', label: 'Table', use: 'rolled' },
  dice: { type: 'dice', label: 'Dice' },
  round: {
    type: 'choice',
    label: 'Rounding between columns',
    choices: { down: 'down', up: 'up', nearest: 'to the nearest, and halves up' },
  },
  fractions: {
    type: 'choice',
    label: 'Fractions of a strength',
    choices: {
      keep: 'kept',
      down: 'dropped',
      up: 'rounded up',
      nearest: 'rounded, with halves up',
    },
  },
  below: end('Below the table', 'lowest'),
  above: end('Above the table', 'highest'),
  below_result: { type: 'text', label: 'Result below the table' },
  above_result: { type: 'text', label: 'Result above the table' },
  shifts: {
    type: 'choice',
    label: 'Where a shift starts',
    choices: {
      'from-end': 'the end column',
      'from-odds': 'where the odds would be if the table went on',
    },
  },
} satisfies Record<string, Field<TableRoll>>;

export function otherTablesField(hasSides: boolean): Field<TableRoll> {
  const side: Field<TableRoll> = {
    type: 'choice',
    label: 'Who uses it',
    choices: { both: 'Each side', attacker: 'The attacker', defender: 'The defender' },
  };
  return {
    type: 'items',
    label: 'Other tables',
    noun: 'other table',
    empty: 'no other table',
    fields: {
      ...(hasSides && { side }),
      table: TABLE_ROLL_FIELDS.table,
      when: {
        type: 'conditions',
        label: 'When it is used',
        empty: hasSides ? 'always' : undefined,
      },
    },
    lines: () => [
      hasSides ? '{side} rolls on {table} instead,' : 'Roll on {table} instead,',
      'when {when}',
    ],
  };
}

/** The names of all that a step has, its main one first. */
export function tablesOf({ table, others = {} }: TableRoll): string[] {
  const names = [table, ...Object.values(others).map((other) => other.table)];
  return [...new Set(names.filter((name) => name !== undefined))];
}

export function hasColumns(step: TableRoll, setting: Setting): boolean {
  return (gridNamed(setting, step.table)?.columns.length ?? 0) > 1;
}

export function endLines(step: TableRoll): Lines {
  const automatic = (key: 'below' | 'above'): string =>
    step[key] === 'result' ? ` {${key}_result}` : '';
  return [
    'Between columns, round {round}.',
    `Below the table {below}${automatic('below')}.`,
    `Above the table {above}${automatic('above')}.`,
    '?Fractions of a changed strength are {fractions}.',
    '?Past an end, a shift starts from {shifts}.',
  ];
}

function automaticResults(step: TableRoll): string[] {
  return (['below', 'above'] as const).flatMap((key) => {
    const result = step[`${key}_result`];
    return step[key] === 'result' && result !== undefined ? cellResult(result) : [];
  });
}

/** Every result that the roll can give, as words or else as numbers. */
export function codesOf(step: TableRoll, setting: Setting): { codes: string[]; areWords: boolean } {
  const grid = gridNamed(setting, step.table);
  const areWords = !grid || setting.wordTables.has(step.table!) || !holdsNumbers(grid);
  const grids = tablesOf(step).flatMap((name) => gridNamed(setting, name) ?? []);
  const printed = [...grids.flatMap(resultsOf), ...automaticResults(step)];
  const codes = areWords ? printed : printed.map((code) => (code === NO_EFFECT ? '0' : code));
  return { codes: [...new Set(codes)], areWords };
}

export function cellQuantity(
  name: string,
  label: string,
  step: TableRoll,
  setting: Setting,
): Quantity {
  const { codes, areWords } = codesOf(step, setting);
  const words = codes.map(
    (code) => [code, { label: code === NO_EFFECT ? 'No effect' : code }] as const,
  );
  return areWords
    ? { name, label, kind: 'result', type: 'word', words: new Map(words), isCell: true }
    : { name, label, kind: 'result', type: 'number' };
}

interface Column {
  label: string;
  start: number;
  low: number;
  high: number;
  isOpen: boolean;
}

/** From the lowest to the highest. */
function columnsOf(grid: Grid, kind: ColumnKind): Column[] {
  const labels = readLabels(grid.columns, 'columns');
  const odd = labels.indexOf(undefined);
  if (odd >= 0)
    lack(
      `The column label ${inQuotes(grid.columns[odd]!)} cannot be read. Write it as ${kind === 'odds' ? 'odds, such as 3:1' : 'a number or a range, such as 3-5'}.`,
    );
  if (kind !== 'odds' && columnKindOf(grid.columns) === 'odds')
    lack('The table’s columns are odds, so say that the odds pick the column.');
  const columns = labels.map((ranges, at) => ({
    label: grid.columns[at]!,
    start: Math.min(...ranges!.map(({ low }) => low)),
    isOpen: ranges!.some(({ high }) => high === Infinity),
    ...printedEnds([ranges!]),
  }));
  return columns.sort((a, b) => (a.start === b.start ? 0 : a.start - b.start));
}

/** A look-up rounds down by itself. */
function rounded(key: string, columns: Column[], { round, columns: kind }: TableRoll): string {
  const moves = columns.slice(1).map(({ low }, at): [string, string] => {
    const { high } = columns[at]!;
    // Halfway from 1:3 to 1:2 is 1:2.5.
    const middle =
      kind === 'odds' && low <= 1 && high > 0 ? 2 / (1 / low + 1 / high) : (low + high) / 2;
    const isPast = round === 'up' ? `${key} > ${number(high)}` : `${key} >= ${number(middle)}`;
    return [`${isPast} and ${key} < ${number(low)}`, number(low)];
  });
  return firstOf(moves, key);
}

/** How many columns past an end a value would be, if the table went on by whole steps. */
function pastEnds(key: string, columns: Column[], kind?: ColumnKind): string {
  const [first, last] = [columns[0]!, columns.at(-1)!];
  const under =
    kind === 'odds' && first.low <= 1
      ? `(if ${key} > 0 then ceil(1 / ${key} - 1 / ${number(first.low)}) else 1000)`
      : `ceil(${number(first.low)} - ${key})`;
  const over = last.isOpen ? '0' : `max(0, floor(${key} - ${number(last.high)}))`;
  return firstOf([[`not ${grouped(reaches(key, first.start))}`, `0 - ${under}`]], over);
}

/** Without its fraction, where the step drops or rounds that. */
export function wholeStrength(formula: string, { fractions = 'keep' }: TableRoll): string {
  const rounding = { keep: '', down: 'floor', up: 'ceil', nearest: 'round' }[fractions];
  return rounding ? `${rounding}(${formula})` : grouped(formula);
}

function byStrength(
  writer: Writer,
  step: TableRoll,
  values: RollValues,
  lookUp: (keys: string) => string[],
  always: (way: string, result: string) => string[],
): string[] {
  const grid = writer.grid(step.table);
  const kind = step.columns ?? 'odds';
  const columns = columnsOf(grid, kind);
  const [first, last] = [columns[0]!, columns.at(-1)!];
  const [attack, defence] = [values.attack, values.defence].map((one) => wholeStrength(one, step));
  const key = writer.fresh(`${writer.id}_column`);
  const lines = [
    ...(kind === 'odds'
      ? refusal(`${defence} <= 0`, 'There are no odds against a defence of 0.')
      : []),
    `${key} = ${kind === 'strengths' ? attack : `${attack} ${kind === 'odds' ? ':' : '-'} ${defence}`}`,
    ...((step.round ?? 'down') === 'down'
      ? []
      : [`${key} = ${rounded(key, columns, { ...step, columns: kind })}`]),
  ];

  const upwards = grid.columns.indexOf(first.label) < grid.columns.indexOf(last.label) ? '+' : '-';
  const goesOn = step.shifts === 'from-odds';
  let { shift } = values;
  if (goesOn || shift !== '0') {
    shift = writer.fresh(`${writer.id}_shift`);
    lines.push(
      `${shift} = ${values.shift}${goesOn ? ` ${upwards} (${pastEnds(key, columns, kind)})` : ''}`,
    );
  }
  const rank = `${sumOf(columns.slice(1).map(({ start }) => `(${reaches(key, start)})`))} ${upwards} ${shift}`;
  if (values.columnInto) {
    const cases = columns.map(({ low }, at): [string, string] => [
      `${values.columnInto} <= ${at}`,
      number(low),
    ]);
    lines.push(
      `${values.columnInto} = ${rank}`,
      `${values.columnInto} = ${firstOf(cases, number(last.low))}`,
    );
  }
  const isPast = {
    below: anyOf([
      goesOn || first.start === -Infinity ? 'false' : `not (${reaches(key, first.start)})`,
      shift === '0' ? 'false' : `${rank} < 0`,
    ]),
    above: anyOf([
      goesOn || last.isOpen ? 'false' : `${key} >= ${number(Math.floor(last.high) + 1)}`,
      shift === '0' ? 'false' : `${rank} >= ${columns.length}`,
    ]),
  };
  let reading = lookUp(shift === '0' ? key : `${key}, ${shift}`);
  for (const [way, { label }] of [
    ['above', last],
    ['below', first],
  ] as const) {
    if (step[way] === 'result')
      reading = onlyIf(isPast[way], always(way, step[`${way}_result`]!), reading);
    if (step[way] === 'forbid')
      lines.push(
        ...refusal(isPast[way], `This is ${way} the ${label} column, which is not allowed.`),
      );
  }
  return [...lines, ...reading];
}

function checkRows(writer: Writer, { rows }: Grid, row?: string): void {
  if (writer.combat.quantities.get(row ?? '')?.type === 'word')
    return rows.forEach((label) => writer.words.add(label));
  const odd = readLabels(rows, 'rows').indexOf(undefined);
  if (odd >= 0)
    lack(
      `The row label ${inQuotes(rows[odd]!)} cannot be read. Write it as a roll, such as 3, 2-3, ≤0 or 7+.`,
    );
}

/** The lines that leave the cell in `into`. Of the other tables, the first that fits is used. */
export function writeTableRoll(
  writer: Writer,
  step: TableRoll,
  into: string,
  values: RollValues,
): string[] {
  const { combat } = writer;
  const others = Object.values(step.others ?? {}).filter(
    ({ side = 'both' }) => side === 'both' || side === values.side,
  );
  return others.reduceRight(
    (otherwise, { table, when }) => {
      const other = { ...step, table };
      const title = inQuotes(combat.tables.get(table!)!.title);
      if (codesOf(other, combat).areWords !== codesOf(step, combat).areWords)
        lack(`${title} and the first table must both hold numbers, or both hold codes.`);
      if (hasColumns(other, combat) && !hasColumns(step, combat))
        lack(`${title} has several columns, so it must be the first table.`);
      return onlyIf(writer.test(when), rollOnOneTable(writer, other, into, values), otherwise);
    },
    rollOnOneTable(writer, step, into, values),
  );
}

function rollOnOneTable(
  writer: Writer,
  step: TableRoll,
  into: string,
  values: RollValues,
): string[] {
  const [table, grid] = [step.table!, writer.grid(step.table)];
  const { areWords } = codesOf(step, writer.combat);
  writer.rolledTables.add(table);
  checkRows(writer, grid, values.row);
  const dice = readDice(step.dice ?? '');
  const die = values.row ?? values.rolled ?? writer.tell(writer.fresh('die'), values.side);
  const { modifier, column, shift } = values;
  const row =
    dice?.name === 'd66' && !values.row ? `d66_step(${die}, ${modifier})` : sumOf([die, modifier]);
  const lookUp = (keys?: string): string[] => [
    ...((values.row ?? values.rolled) ? [] : [`roll ${die} = ${dice!.formula}`]),
    `${into} = ${table}[${row}${keys ? `, ${keys}` : ''}]`,
  ];
  if (grid.columns.length === 1) return lookUp();

  const always = (way: string, printed: string): string[] => {
    const result = cellResult(printed);
    const value = result === NO_EFFECT ? 0 : readNumber(result);
    if (!areWords && Number.isNaN(value))
      lack(`The table holds numbers, so a result cannot be ${inQuotes(printed)}.`);
    const label = `${capitalised(way)} the table, the result is always`;
    const formula = areWords ? word(result) : number(value);
    return [`${into} = ${writer.rule(`${writer.id}_${way}`, { formula, label, show: 'value' })}`];
  };
  if (column === undefined) return byStrength(writer, step, values, lookUp, always);

  const options = optionsOf(writer.combat.inputs.get(column));
  const isByStrength = options.includes(BY_STRENGTH) ? isAmong(column, [BY_STRENGTH]) : 'false';
  for (const label of grid.columns) writer.words.add(label);
  const isNamed =
    readLabels(grid.columns, 'columns').includes(undefined) ||
    grid.columns.some((label) => options.includes(label));
  if (!isNamed)
    lack(
      `${inQuotes(writer.combat.quantities.get(column)!.label)} names none of the table’s columns.`,
    );
  const named = [
    ...refusal(
      step.columns === 'names' ? isByStrength : 'false',
      `This table’s columns go by name, so choose one under ${inQuotes(writer.combat.quantities.get(column)!.label)}.`,
    ),
    ...refusal(
      `not has_column(${table}, ${column})`,
      `This table has no such column: ${VALUE}.`,
      column,
    ),
    ...lookUp(shift === '0' ? column : `${column}, ${shift}`),
  ];
  return step.columns === 'names' || isByStrength === 'false'
    ? named
    : onlyIf(isByStrength, byStrength(writer, step, values, lookUp, always), named);
}
