/** Rules that are nothing but one roll on the user's own table, with a variant for each table. */
import { stringify } from 'yaml';
import type { TableDice } from '../grids/dice.ts';
import { holdsNumbers, NO_EFFECT, resultsOf, type Grid } from '../grids/grid.ts';
import { readLabels, type ColumnKind } from '../grids/labels.ts';
import { writeGrid } from '../grids/write-grid.ts';
import {
  FORMAT,
  gridIn,
  resultMeasure,
  type RuleFile,
  type VariantKind,
} from '../rules/rule-file.ts';
import { edited, type YamlEdit } from './yaml-edit.ts';

export interface OwnTable {
  grid: Grid;
  dice: TableDice;
  columns: ColumnKind;
  meanings?: ReadonlyMap<string, string>;
  title?: string;
}

export interface NewVariant {
  id: string;
  name: string;
  kind: VariantKind;
  from?: string;
}

export const TABLE = 'table';
const BY_STRENGTH = 'by-strength';
/** By the rule that it tests: a line that starts the procedure once some variant needs it. */
const CHECKS = new Map([
  ['has_that_column', 'refuse "This table has no such column: {column}." if not has_that_column\n'],
  ['has_odds', 'refuse "There are no odds against a defence of 0." if not has_odds\n'],
]);
const MAX_STRENGTH = 100_000;
const STRENGTHS: Record<ColumnKind, string | undefined> = {
  odds: 'attack : defence',
  differences: 'attack - defence',
  strengths: 'attack',
  names: undefined,
};

export function isTableRules(file: RuleFile): boolean {
  return (
    !file.extends &&
    file.pieces.rules.has('modifier') &&
    [...file.variants.values()].every(
      ({ rules, tables }) => rules.has('cell') && rules.has('dice') && tables.has(TABLE),
    )
  );
}

/** Not yet a fight, so its table may have any dice, columns and codes. */
export function isOneRoll(file: RuleFile): boolean {
  return isTableRules(file) && resultMeasure(file) !== undefined;
}

export function newTableRules(title: string): string {
  return stringify({
    format: FORMAT,
    title,
    inputs: {},
    results: {},
    rules: { modifier: { show: 'modifier', formula: 'drm' } },
    procedure: 'roll die = dice\nresult = cell\n',
    measures: { result: 'Result' },
    variants: {},
  });
}

/** Adds the inputs that a table needs, and keeps them in one order however they came. */
function addInputs(edit: YamlEdit, { grid, columns }: OwnTable): void {
  const inputs = edit.get(['inputs']) as Map<string, unknown>;
  const want = (name: string, input: object): unknown =>
    inputs.has(name) || inputs.set(name, input);
  const strength = { role: 'strength', from: 0, to: MAX_STRENGTH, fractions: true };
  if (grid.columns.length > 1) {
    if (columns !== 'names') {
      const middle = readLabels(grid.columns, 'columns')[Math.floor(grid.columns.length / 2)]![0]!
        .low;
      want('attack', {
        label: columns === 'strengths' ? 'Strength' : 'Attack',
        side: 'attacker',
        ...strength,
        default:
          columns === 'strengths' ? Math.max(1, Math.min(MAX_STRENGTH, Math.ceil(middle))) : 4,
      });
    }
    if (columns === 'odds' || columns === 'differences')
      want('defence', { label: 'Defence', side: 'defender', ...strength, default: 4 });
    inputs.set('column', {
      label: 'Column',
      role: 'column',
      ...(inputs.has('attack') && { options: { [BY_STRENGTH]: 'By strength' } }),
      columns_of: TABLE,
    });
    want('shift', { label: 'Shift to the right', role: 'shift', from: -100, to: 100, default: 0 });
  }
  want('drm', { label: 'Die roll modifier', role: 'modifier', from: -100, to: 100, default: 0 });
  const order = ['attack', 'defence', 'column', 'shift', 'drm'];
  const rank = (name: string): number =>
    order.includes(name) ? order.indexOf(name) : order.length;
  edit.set(['inputs'], new Map([...inputs].sort(([a], [b]) => rank(a) - rank(b))));
}

/** The rules that roll on one variant's table. */
export function writeTableRules(edit: YamlEdit, variantId: string, table: OwnTable): void {
  const { grid, dice, columns } = table;
  addInputs(edit, table);
  const strength = grid.columns.length > 1 ? STRENGTHS[columns] : undefined;
  const byLabel = `${TABLE}[row, column, shift]`;
  const isByStrength = `column == "${BY_STRENGTH}"`;
  const formulas: Record<string, string | undefined> = {
    dice: dice.formula,
    row: dice.name === 'd66' ? 'd66_step(die, modifier)' : 'die + modifier',
    cell:
      grid.columns.length === 1
        ? `${TABLE}[row]`
        : strength
          ? `if ${isByStrength} then ${TABLE}[row, ${strength}, shift] else ${byLabel}`
          : byLabel,
    has_that_column:
      grid.columns.length === 1
        ? undefined
        : `${strength ? `${isByStrength} or ` : ''}has_column(${TABLE}, column)`,
    has_odds: strength && columns === 'odds' ? `defence > 0 or not ${isByStrength}` : undefined,
  };
  for (const [name, formula] of Object.entries(formulas))
    edit.set(['variants', variantId, 'rules', name], formula && { show: 'never', formula });
  for (const [rule, check] of CHECKS) {
    const procedure = String(edit.get(['procedure']));
    if (!formulas[rule] || procedure.includes(rule)) continue;
    edit.set(['rules', rule], { show: 'never', formula: 'true' });
    edit.set(['procedure'], check + procedure);
  }
}

/** The lines that any new procedure over these tables must start with. */
export function checksOf({ pieces }: RuleFile): string {
  return [...CHECKS].map(([rule, check]) => (pieces.rules.has(rule) ? check : '')).join('');
}

/** The same codes in every variant must be the same kind of thing: all numbers, or all words. */
export function declareResults(
  edit: YamlEdit,
  grids: ReadonlyMap<string, Grid>,
  meanings?: ReadonlyMap<string, string>,
): void {
  const areNumbers = [...grids.values()].every((grid) => holdsNumbers(grid));
  for (const [id, grid] of grids) {
    const path = ['variants', id, 'tables', TABLE];
    if (edit.has(path))
      edit.set([...path, 'words'], areNumbers || !holdsNumbers(grid) ? undefined : true, 'grid');
    for (const code of areNumbers ? [] : resultsOf(grid)) {
      if (!edit.has(['results', code]))
        edit.set(
          ['results', code],
          meanings?.get(code) ?? (code === NO_EFFECT ? 'No effect' : code),
        );
    }
  }
}

/** `others` are the grids of the variants that the file has already, by id. */
export function withTableVariant(
  text: string,
  others: ReadonlyMap<string, Grid>,
  { id, ...variant }: NewVariant,
  table: OwnTable,
): string {
  return edited(text, (edit) => {
    const { grid, dice, title = 'Table' } = table;
    edit.set(['variants', id], {
      ...variant,
      tables: {
        [TABLE]: {
          title,
          dice: dice.name,
          captions: grid.captions?.heading,
          grid: writeGrid(grid),
        },
      },
    });
    writeTableRules(edit, id, table);
    declareResults(edit, new Map(others).set(id, grid), table.meanings);
  });
}

export function gridsOf(file: RuleFile): Map<string, Grid> {
  return new Map(
    [...file.variants].flatMap(([id, { tables }]) => {
      const grid = gridIn(tables.get(TABLE));
      return grid ? [[id, grid] as const] : [];
    }),
  );
}
