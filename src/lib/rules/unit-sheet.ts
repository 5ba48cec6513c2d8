/** The units of some rules, whether a step of a combat holds their sheet or the file does. */
import { cellResult, NO_EFFECT } from '../grids/grid.ts';
import { readNumber } from '../probability/exact-number.ts';
import { LIMITS } from '../problems/limits.ts';
import { quote } from '../problems/phrases.ts';
import { attempt, fail, type Place } from '../problems/problem.ts';
import type { Side } from './combat/result-codes.ts';
import type { UnitsStep } from './combat/steps/units.ts';
import {
  gridIn,
  type Input,
  type Pieces,
  type RuleFile,
  type UnitSheet,
  type Value,
} from './rule-file.ts';
import { describeValid, readValue } from './situation.ts';

export interface PickedSheet extends UnitSheet {
  /** The inputs that pick each side's unit. */
  pickers: Record<Side, string>;
}

export interface Unit {
  name: string;
  points?: number;
  /** How many there are in the game. It is 1 where the sheet does not say. */
  count: number;
}

export function unitPicker(side: Side): string {
  return `${side}_unit`;
}

export function sheetOf({ sheet, combat, tables }: Pieces): PickedSheet | undefined {
  if (sheet)
    return {
      ...sheet,
      pickers: { attacker: unitPicker('attacker'), defender: unitPicker('defender') },
    };
  for (const { step, table = '', attacker, defender, points, count } of Object.values<UnitsStep>(
    combat?.steps ?? {},
  )) {
    const grid = gridIn(tables.get(table));
    if (step === 'units' && grid && attacker && defender && attacker !== defender)
      return { grid, points, count, pickers: { attacker, defender } };
  }
  return undefined;
}

/** That of the first variant that has one. */
export function firstSheetOf({ variants }: Pick<RuleFile, 'variants'>): PickedSheet | undefined {
  return [...variants.values()].map(sheetOf).find((sheet) => sheet !== undefined);
}

/** The units of all the variants that either side can be. */
export function pickableUnits(file: RuleFile): string[] {
  const sheets = [...file.variants.values()].flatMap((variant) => sheetOf(variant) ?? []);
  const pickers = Object.values(sheets[0]?.pickers ?? {}).map((name) => file.inputs.get(name));
  return [...new Set(sheets.flatMap(({ grid }) => grid.rows))].filter((name) =>
    pickers.every((input) => input?.kind === 'choice' && input.options.has(name)),
  );
}

const withDecimalPoint = (cell: string): string => cell.replace(/^(\d+),(\d{1,2})$/, '$1.$2');
const isBlank = (cell: string): boolean => cellResult(cell) === NO_EFFECT;

/** A cell as a spreadsheet holds it: blank for nothing, "yes" or a tick for a switch, and 4+ for 4. */
export function readCell(input: Input, cell: string): Value | undefined {
  if (input.kind === 'switch') {
    if (isBlank(cell) || /^(false|no|n|0|off)$/i.test(cell)) return false;
    return /^(true|yes|y|1|x|on|[✓✔])$/i.test(cell) || undefined;
  }
  const byLabel =
    input.kind === 'choice' &&
    [...input.options].find(([, label]) => label.toLowerCase() === cell.toLowerCase());
  const text =
    input.kind === 'number'
      ? isBlank(cell)
        ? '0'
        : withDecimalPoint(cell.replace(/\+$/, ''))
      : cell;
  const value = attempt(() => readValue(input, text));
  return value.ok ? value.value : byLabel ? byLabel[0] : undefined;
}

export function describeCell(input: Input): string {
  return input.kind === 'switch' ? 'yes, no or blank' : describeValid(input);
}

function numberIn({ grid }: UnitSheet, row: number, heading?: string): number | undefined {
  const cell = grid.cells[row]![grid.columns.indexOf(heading ?? '\n')];
  return cell === undefined || isBlank(cell) ? undefined : readNumber(withDecimalPoint(cell));
}

/** Where a sheet has counts, a blank one is none. */
export function unitsOf(sheet: UnitSheet): Unit[] {
  return sheet.grid.rows.map((name, row) => ({
    name,
    points: numberIn(sheet, row, sheet.points),
    count: numberIn(sheet, row, sheet.count) ?? (sheet.count === undefined ? 1 : 0),
  }));
}

/** `placeOf` takes a row, and a column where the fault is in one cell. */
export function checkUnitSheet(
  sheet: UnitSheet,
  inputs: ReadonlyMap<string, Input>,
  placeOf: (row: number, column?: number) => Place | undefined = () => undefined,
): void {
  const { rows, columns, cells } = sheet.grid;
  if (rows.length > LIMITS.units)
    fail(
      placeOf(LIMITS.units),
      `A sheet of ${rows.length} units is past the limit of ${LIMITS.units}.`,
      'Keep one row for each kind of unit, with a count.',
    );
  rows.forEach((unit, row) => {
    if (rows.indexOf(unit) < row)
      fail(
        placeOf(row),
        `The unit ${quote(unit)} is listed twice.`,
        'Give each a name of its own.',
      );
    const refuse = (heading: string, valid: string): never =>
      fail(
        placeOf(row, columns.indexOf(heading)),
        `The unit ${quote(unit)} cannot have ${quote(cells[row]![columns.indexOf(heading)]!)} under ${quote(heading)}.`,
        `It must be ${valid}.`,
      );
    for (const input of inputs.values()) {
      const heading = input.fromSheet?.column;
      if (
        heading !== undefined &&
        readCell(input, cells[row]![columns.indexOf(heading)]!) === undefined
      )
        refuse(heading, describeCell(input));
    }
    for (const heading of [sheet.points, sheet.count])
      if (!((numberIn(sheet, row, heading) ?? 0) >= 0)) refuse(heading!, 'a number, from 0 up');
  });
}

/** The columns of points and of counts, where their headings say so. */
export function columnsByHeading(headings: string[]): Pick<UnitSheet, 'points' | 'count'> {
  const find = (pattern: RegExp): string | undefined =>
    headings.find((one) => pattern.test(one.trim()));
  return {
    points: find(/^(points?( (cost|value))?|pts\.?|cost|price)$/i),
    count: find(/^(counts?|number|no\.|qty\.?|quantity|copies|counters|how many|#)$/i),
  };
}
