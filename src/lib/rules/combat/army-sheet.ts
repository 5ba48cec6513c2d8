/** The kinds of unit in a sheet, as one side fights with them and loses them. */
import { cellResult, NO_EFFECT, type Grid } from '../../grids/grid.ts';
import type { TableDice } from '../../grids/dice.ts';
import { inQuotes } from '../../problems/phrases.ts';
import type { Side } from './result-codes.ts';
import { cellsUnder, isNumberColumn, sheetNumber } from './steps/units.ts';
import { lack } from './writer.ts';

/** The labels of the columns that hold each number. */
export type ArmyColumns = Partial<Record<'attack' | 'defence' | 'cost' | 'shots', string>>;

export interface ArmySheet extends ArmyColumns {
  direction?: 'less' | 'more';
  losses?: 'listed' | 'cheapest' | 'weakest';
}

export interface UnitKind {
  row: string;
  /** Absent if it does not fire. */
  needs?: number;
  shots: number;
  cost: number;
}

const HEADINGS: Record<keyof ArmyColumns, RegExp> = {
  attack: /^(att|atk|off|a$)/i,
  defence: /^(def|d$)/i,
  cost: /cost|point|price|^pts|^ipc/i,
  shots: /dice|shots/i,
};

/** The columns whose headings say what they hold. One number to hit may serve both sides. */
export function columnsByHeading(grid: Grid): ArmyColumns {
  const numbers = grid.columns.filter((label) => isNumberColumn(grid, label));
  const [cost, shots] = [HEADINGS.cost, HEADINGS.shots].map((heading) =>
    numbers.find((label) => heading.test(label)),
  );
  const rest = numbers.filter((label) => label !== cost && label !== shots);
  const [attack, defence] = [HEADINGS.attack, HEADINGS.defence].map(
    (heading) =>
      rest.find((label) => heading.test(label)) ??
      rest.find((label) => /^(to hit|hits? on|combat)/i.test(label)),
  );
  return Object.fromEntries(
    Object.entries({ attack, defence, cost, shots }).filter(([, label]) => label !== undefined),
  );
}

/** In the order in which they are lost. */
export function unitKindsOf(grid: Grid, sheet: ArmySheet, side: Side, die: TableDice): UnitKind[] {
  const kinds = grid.rows.map((row, at): UnitKind => {
    const cellIn = (column: string): string => cellsUnder(grid, column)[at]!.trim();
    const numberIn = (column: string, isCount: boolean = false): number => {
      const [cell, where] = [cellIn(column), `${inQuotes(row)} under ${inQuotes(column)}`];
      const value = sheetNumber(cell);
      if (cell === '') lack(`There is no number for ${where}.`);
      if (Number.isNaN(value)) lack(`${inQuotes(cell)} is not a number, at ${where}.`);
      if (isCount && (value < 0 || !Number.isInteger(value)))
        lack(`${inQuotes(cell)} is not a number of dice, at ${where}.`);
      return value;
    };
    const column = side === 'attacker' ? sheet.attack! : sheet.defence!;
    const needs = cellResult(cellIn(column)) === NO_EFFECT ? undefined : numberIn(column);
    return {
      row,
      needs: needs === 0 && die.low > 0 ? undefined : needs,
      shots: sheet.shots === undefined ? 1 : numberIn(sheet.shots, true),
      cost: sheet.cost === undefined ? 0 : numberIn(sheet.cost),
    };
  });
  const firepower = ({ needs, shots }: UnitKind): number => {
    if (needs === undefined) return 0;
    const faces = 1 + (sheet.direction === 'more' ? die.high - needs : needs - die.low);
    return shots * Math.max(0, Math.min(faces, die.high - die.low + 1));
  };
  const worth = { listed: () => 0, cheapest: ({ cost }: UnitKind) => cost, weakest: firepower }[
    sheet.losses ?? 'listed'
  ];
  return kinds.sort((a, b) => worth(a) - worth(b));
}
