import { cellResult, NO_EFFECT, type Grid } from '../../../grids/grid.ts';
import { readNumber } from '../../../probability/exact-number.ts';
import { capitalised, inQuotes, uncapitalised } from '../../../problems/phrases.ts';
import { SIDES } from '../../rule-file.ts';
import { columnsByHeading } from '../../unit-sheet.ts';
import { gridNamed, type CombatStep, type Quantity } from '../combat.ts';
import { plainName } from '../counters.ts';
import { firstOf, isAmong, number, refusal, VALUE, word } from '../formula-text.ts';
import { ENEMY, type Side } from '../result-codes.ts';
import { asChoices, type Choices, type Field, type Placed, type StepKind } from '../step-kind.ts';
import { lack } from '../writer.ts';

export interface UnitsStep extends CombatStep, Partial<Record<Side, string>> {
  table?: string;
  /** The column that says what kind of unit each is, where a factor depends on the enemy's. */
  kind?: string;
  against?: Record<string, string>;
  /** The columns that matchups take each unit's price and numbers from. */
  points?: string;
  count?: string;
}

/** NaN for a word. A number to be reached is often printed as 4+. */
export function sheetNumber(cell: string): number {
  return cellResult(cell) === NO_EFFECT ? 0 : readNumber(cell.replace(/\+$/, ''));
}

export function cellsUnder(grid: Grid, label: string): string[] {
  return grid.cells.map((cells) => cells[grid.columns.indexOf(label)]!);
}

/** A column with a slip among its numbers is still one of numbers, so that the slip is reported. */
export function isNumberColumn(grid: Grid, label: string): boolean {
  const filled = cellsUnder(grid, label).filter((cell) => cellResult(cell) !== NO_EFFECT);
  return 2 * filled.filter((cell) => Number.isNaN(sheetNumber(cell))).length <= filled.length;
}

export function columnChoices(
  { step, combat }: Placed<CombatStep & { table?: string }>,
  ofNumbers: boolean,
): Choices {
  const grid = gridNamed(combat, step.table);
  return asChoices(grid?.columns.filter((label) => isNumberColumn(grid, label) === ofNumbers));
}

/** The rows that share each value of a column. */
function rowsByValue(
  grid: Grid,
  label: string,
  write: (cell: string, row: string) => string,
): Map<string, string[]> {
  const rows = new Map<string, string[]>();
  cellsUnder(grid, label).forEach((cell, at) => {
    const value = write(cell, grid.rows[at]!);
    rows.set(value, [...(rows.get(value) ?? []), grid.rows[at]!]);
  });
  return rows;
}

const nameOf = (id: string, side: Side, column: string): string =>
  `${id}_${side}_${plainName(column)}`;

const picker = (side: Side): Field<UnitsStep> => ({
  type: 'quantity',
  label: capitalised(side),
  types: ['word'],
  empty: 'no unit',
  starts: ({ step }) => ({ name: side, input: { label: capitalised(side), rows_of: step.table } }),
});

const priced = (key: 'points' | 'count', label: string): Field<UnitsStep> => ({
  type: 'choice',
  label,
  empty: 'no column',
  choices: (placed) => columnChoices(placed, true),
  starts: (placed) => columnsByHeading(Object.keys(columnChoices(placed, true)))[key],
});

/** The one column of numbers whose heading names a kind, such as "Against foot". */
function columnAgainst(placed: Placed<UnitsStep>, kind: string): string | undefined {
  const named = Object.keys(columnChoices(placed, true)).filter((label) =>
    `_${plainName(label)}_`.includes(`_${plainName(kind)}_`),
  );
  return named.length === 1 ? named[0] : undefined;
}

export const units: StepKind<UnitsStep> = {
  title: 'Sheet of units',
  about:
    'Pick each side’s unit by name from a pasted sheet. Later steps can use any of its numbers.',
  id: 'unit',
  isAlways: true,
  comesFirst: true,
  fields: {
    table: { type: 'table', label: 'Sheet', use: 'sheet' },
    attacker: picker('attacker'),
    defender: picker('defender'),
    kind: {
      type: 'choice',
      label: 'The column of kinds',
      empty: 'nothing',
      choices: (placed) => columnChoices(placed, false),
      starts: (placed) =>
        Object.keys(columnChoices(placed, false)).find((label) =>
          cellsUnder(gridNamed(placed.combat, placed.step.table)!, label).every((kind) =>
            columnAgainst(placed, kind),
          ),
        ),
    },
    points: priced('points', 'The column of points'),
    count: priced('count', 'The column of counts'),
    against: {
      type: 'each',
      label: 'Against',
      keys: ({ step, combat }) => [
        ...new Set(cellsUnder(gridNamed(combat, step.table)!, step.kind!).map(cellResult)),
      ],
      of: {
        type: 'choice',
        label: 'The column of factors',
        starts: columnAgainst,
        choices: (placed) =>
          Object.fromEntries(
            Object.keys(columnChoices(placed, true)).map((label) => [
              label,
              `the factor is under ${inQuotes(label)}`,
            ]),
          ),
      },
    },
  },
  lines({ step, combat }) {
    const grid = gridNamed(combat, step.table);
    return [
      'The units are in {table}.',
      grid && 'One is picked by {attacker} to attack, and one by {defender} to defend.',
      grid?.columns.some((label) => step.kind !== undefined || !isNumberColumn(grid, label)) &&
        'A unit’s factor depends on the enemy’s {kind}.',
      grid?.columns.includes(step.kind ?? '\n') && '{against}',
      grid && '?For matchups, its points are under {points}, and how many there are under {count}.',
    ];
  },
  gives(id, step, setting) {
    const grid = gridNamed(setting, step.table);
    if (!grid) return [];
    return SIDES.filter((side) => step[side] !== undefined).flatMap((side) => {
      const whose = capitalised(`${side}’s`);
      const factor: Quantity = {
        name: nameOf(id, side, 'factor'),
        label: `${whose} factor against this enemy`,
        type: 'number',
        kind: 'derived',
      };
      const columns = grid.columns.map((column): Quantity => {
        const common = {
          name: nameOf(id, side, column),
          label: `${whose} ${/^.\p{Ll}/u.test(column) ? uncapitalised(column) : column}`,
          kind: 'derived',
        } as const;
        const words = cellsUnder(grid, column).map(
          (cell) => [cellResult(cell), { label: cell || 'None' }] as const,
        );
        return isNumberColumn(grid, column)
          ? { ...common, type: 'number' }
          : { ...common, type: 'word', words: new Map(words) };
      });
      return step.kind === undefined ? columns : [factor, ...columns];
    });
  },
  write(id, step, writer) {
    const grid = writer.grid(step.table);
    const { title } = writer.combat.tables.get(step.table!)!;
    const names = [...grid.columns.map(plainName), ...(step.kind === undefined ? [] : ['factor'])];
    const [row, column] = [grid.rows, names].map((labels) =>
      labels.find((label, at) => labels.indexOf(label) < at),
    );
    if ((row ?? column) !== undefined)
      lack(`The label ${inQuotes(row ?? column!)} is given twice. Rename one.`);
    const picked = SIDES.filter((side) => step[side] !== undefined);
    if (picked.length < (step.kind === undefined ? 1 : 2)) lack('Say what picks each side’s unit.');

    const refusals = picked.flatMap((side) => {
      const by = step[side]!;
      const isOneOf = (rows: string[]): string =>
        isAmong(
          by,
          rows.filter((one) => writer.combat.quantities.get(by)!.words?.has(one)),
        );
      for (const label of grid.columns) {
        const isNumber = isNumberColumn(grid, label);
        const rows = rowsByValue(grid, label, (cell, unit) => {
          if (!isNumber) return word(cellResult(cell));
          return Number.isNaN(sheetNumber(cell))
            ? lack(
                `${inQuotes(cell)} is not a number, at ${inQuotes(unit)} under ${inQuotes(label)}.`,
              )
            : number(sheetNumber(cell));
        });
        writer.define(
          nameOf(id, side, label),
          firstOf(
            [...rows].map(([value, units]) => [isOneOf(units), value]),
            [...rows.keys()].at(-1)!,
          ),
          'value',
        );
      }
      if (step.kind !== undefined) {
        const enemy = nameOf(id, ENEMY[side], step.kind);
        const kinds = [...new Set(cellsUnder(grid, step.kind).map(cellResult))];
        const factors = kinds.map((kind): [string, string] => [
          isAmong(enemy, [kind]),
          nameOf(id, side, step.against![kind]!),
        ]);
        writer.define(nameOf(id, side, 'factor'), firstOf(factors, factors.at(-1)![1]));
      }
      return refusal(`not (${isOneOf(grid.rows)})`, `${title} has no unit called ${VALUE}.`, by);
    });
    return [...writer.assumptionsOf(step.table!), ...refusals];
  },
};
