/** Keeps a step and its table in agreement, as the table is pasted or edited. */
import type { ReachedTable } from '../../figures/tables-in-play.ts';
import { inferDice, readDice } from '../../grids/dice.ts';
import { resultsOf, type Grid } from '../../grids/grid.ts';
import { columnKindOf, readLabels, type ColumnKind } from '../../grids/labels.ts';
import { writeGrid } from '../../grids/write-grid.ts';
import { freshName, inQuotes, quote } from '../../problems/phrases.ts';
import { fail } from '../../problems/problem.ts';
import type { ResultsStep } from '../../rules/combat/apply-results.ts';
import { choicesOf, defaultOf, place } from '../../rules/combat/blanks.ts';
import { kindOf, own, type Combat, type Steps } from '../../rules/combat/combat.ts';
import { combatOf } from '../../rules/combat/quantities.ts';
import { NUMBER, readCode } from '../../rules/combat/result-codes.ts';
import type { Placed, TableUse } from '../../rules/combat/step-kind.ts';
import { tablesOf, type TableRoll } from '../../rules/combat/table-roll.ts';
import type { VariantInFile } from '../../rules/compile/scope.ts';
import { gridIn } from '../../rules/rule-file.ts';
import { followLabels } from '../follow-labels.ts';
import { writeTable } from '../write-table.ts';
import { edited, type KeyPath, type YamlEdit } from '../yaml-edit.ts';
import { freshNameIn } from './fresh-name.ts';
import { isBase, valueAt, withValueAt, writeSteps } from './write-steps.ts';

/** A table as it was read. Only one that is rolled on has more than a grid. */
export interface PastedGrid {
  grid: Grid;
  title?: string;
  dice?: { name: string };
  columns?: ColumnKind;
  /** From a key that was printed with it. */
  meanings?: ReadonlyMap<string, string>;
  /** What was left out of it, or is in doubt. */
  caution?: string;
}

function useOf(combat: Combat, id: string): TableUse | undefined {
  const field = kindOf(combat, id).fields.table;
  return field?.type === 'table' ? field.use : undefined;
}

export function stepsRollingOn({ file, variant }: VariantInFile, table: string): string[] {
  if (!variant.combat) return [];
  const combat = combatOf(file, variant);
  return Object.keys(combat.steps).filter(
    (id) => place(combat, id).step.table === table && useOf(combat, id) === 'rolled',
  );
}

/** The mark that most of a table's results have between two halves, as in 1/2R. */
export function splitOf(grid: Grid): string | undefined {
  const codes = resultsOf(grid);
  const halved = codes.filter((code) => /^[^/]+\/[^/]+$/.test(code));
  return 2 * halved.length >= codes.length ? '/' : undefined;
}

function columnsIn(combat: Combat, id: string): ColumnKind {
  const field = kindOf(combat, id).fields.columns!;
  return (combat.steps[id] as TableRoll).columns ?? (defaultOf(field) as ColumnKind);
}

function withColumns(steps: Steps, combat: Combat, id: string, kind: ColumnKind): Steps {
  const offered = choicesOf(kindOf(combat, id).fields.columns!, place(combat, id));
  return own(offered, kind) && kind !== columnsIn(combat, id)
    ? withValueAt(steps, [id, 'columns'], kind)
    : steps;
}

/** A slip in the label of one roll is refused. */
export function checkRollLabels(reached: ReachedTable, { rows }: Grid): void {
  const before = gridIn(reached.table);
  const steps = stepsRollingOn(reached, reached.table.name).map(
    (id) => reached.variant.combat!.steps[id] as TableRoll & { row?: string },
  );
  const oddOf = (labels: string[]): string | undefined =>
    labels[readLabels(labels, 'rows').indexOf(undefined)];
  const odd = oddOf(rows);
  if (
    odd &&
    before &&
    oddOf(before.rows) === undefined &&
    steps.some(({ row }) => row === undefined)
  )
    fail(
      undefined,
      `The row label ${quote(odd)} is not a number or a range.`,
      'Write it as a roll, such as 3, 2-3, ≤0 or 7+.',
    );
}

/** A step follows its table to another kind of column. A slip in one label is refused. */
export function followColumns(edit: YamlEdit, reached: ReachedTable, grid: Grid): void {
  const before = gridIn(reached.table);
  const rolling = stepsRollingOn(reached, reached.table.name);
  if (!before || rolling.length === 0 || grid.columns.length === 1) return;
  const [old, now] = [before, grid].map(({ columns }) => columnKindOf(columns));
  const combat = combatOf(reached.file, reached.variant);
  const wasSingle = before.columns.length === 1;
  const following = rolling.filter((id) => wasSingle || columnsIn(combat, id) === old);
  if (following.length === 0 || (!wasSingle && old === now)) return;
  if (!wasSingle && now === 'names')
    fail(
      undefined,
      `The column label ${inQuotes(grid.columns[readLabels(grid.columns, 'columns').indexOf(undefined)]!)} cannot be read.`,
      `Write it as ${old === 'odds' ? 'odds, such as 3:1' : 'a number or a range, such as 3-5'}, or first say in its step that a name picks the column.`,
    );
  const steps = following.reduce((sofar, id) => withColumns(sofar, combat, id, now!), combat.steps);
  if (steps !== combat.steps) writeSteps(edit, reached, steps);
}

/** Where the table is written in full for this variant: in the nearest of its line that has it. */
function pathOf(edit: YamlEdit, { file, variant }: VariantInFile, table: string): KeyPath {
  const path = ['variants', variant.id, 'tables', table];
  const parent = file.variants.get(variant.parent ?? '');
  if (edit.has(path)) return path;
  return parent ? pathOf(edit, { file, variant: parent }, table) : ['tables', table];
}

/** For once the user has checked what the table's reading left out. */
export function withoutCaution(owner: VariantInFile, name: string): string {
  return edited(owner.file.text, (edit) =>
    edit.set([...pathOf(edit, owner, name), 'caution'], undefined),
  );
}

export function withTableTitle(owner: VariantInFile, table: string, title: string): string {
  return edited(owner.file.text, (edit) =>
    edit.set([...pathOf(edit, owner, table), 'title'], title, 'grid'),
  );
}

function addTable(
  edit: YamlEdit,
  owner: VariantInFile,
  wanted: string,
  { grid, caution }: PastedGrid,
): string {
  const { file, variant } = owner;
  const title = freshName(
    wanted,
    [...variant.tables.values()].map((table) => table.title),
  );
  const name = freshNameIn(file, /table|chart|sheet/i.test(title) ? title : `${title} table`);
  edit.set([...(isBase(owner) ? [] : ['variants', variant.id]), 'tables', name], {
    title,
    caution,
    captions: grid.captions?.heading,
    grid: writeGrid(grid),
  });
  return name;
}

function replaceTable(
  edit: YamlEdit,
  reached: ReachedTable,
  { grid, title, caution }: PastedGrid,
): void {
  const { variant, table } = reached;
  writeTable(edit, ['variants', variant.id], reached, grid, variant.parent, { caution });
  followLabels(edit, reached, grid, true);
  if (!isBase(reached)) return;
  // Nothing is left of the table that these described.
  const path = pathOf(edit, reached, table.name);
  for (const key of ['basis', 'source', 'note', 'notes']) edit.set([...path, key], undefined);
  if (title) edit.set([...path, 'title'], title, 'grid');
}

function defaultTitle(combat: Combat, id: string, { corner }: Grid): string {
  const { label } = kindOf(combat, id).fields.table!;
  const use = useOf(combat, id);
  return use === 'chart' && corner ? `${corner} chart` : use === 'sheet' ? 'Units' : label;
}

/** The most rolls that a table to be typed in starts with a row for. */
const MAX_EMPTY_ROWS = 20;

/** A table to type over. */
export function emptyGrid({ id, step, combat }: Placed): PastedGrid {
  const dice = readDice(String(step.dice));
  const rolls = dice && dice.high - dice.low < MAX_EMPTY_ROWS ? dice : { low: 1, high: 6 };
  const [corner, columns, rows] = {
    rolled: [
      'Roll',
      ['Result'],
      Array.from({ length: rolls.high - rolls.low + 1 }, (_, at) => String(rolls.low + at)),
    ],
    chart: ['Terrain', ['Roll'], ['First row', 'Second row']],
    sheet: ['Unit', ['Attack', 'Defence'], ['First unit', 'Second unit']],
  }[useOf(combat, id)!] as [string, string[], string[]];
  return { grid: { corner, columns, rows, cells: rows.map(() => columns.map(() => '')) } };
}

/** How a table is read, which two steps that roll on it most likely share. */
const READING = ['dice', 'split', 'first', 'side', 'symbols'];

/** `steps`, in which the step `id` has just been given a table that was there already. */
export function fittedToTable(owner: VariantInFile, steps: Steps, id: string): Steps {
  const combat = combatOf(owner.file, owner.variant);
  const { table = '' } = steps[id] as TableRoll;
  const grid = gridIn(owner.variant.tables.get(table));
  if (!grid || useOf(combat, id) !== 'rolled') return steps;
  const [twin] = stepsRollingOn(owner, table).filter((other) => other !== id);
  const kind = twin ? columnsIn(combat, twin) : columnKindOf(grid.columns);
  const reading = twin
    ? READING.map((key) => [key, place(combat, twin).step[key]] as const)
    : [['dice', inferDice(readLabels(grid.rows, 'rows').map((ranges) => ranges ?? []))] as const];
  const read = reading.reduce(
    (sofar, [key, value]) => (value === undefined ? sofar : withValueAt(sofar, [id, key], value)),
    steps,
  );
  return grid.columns.length > 1 ? withColumns(read, combat, id, kind) : read;
}

function fittedToPaste(
  steps: Steps,
  combat: Combat,
  id: string,
  { grid, dice, columns }: PastedGrid,
): Steps {
  const step = combat.steps[id] as ResultsStep;
  let fitted = steps;
  if (dice && dice.name !== readDice(step.dice ?? '')?.name)
    fitted = withValueAt(fitted, [id, 'dice'], dice.name);
  if (columns && grid.columns.length > 1) fitted = withColumns(fitted, combat, id, columns);
  const isSplit = resultsOf(grid).some((code) => code.includes(step.split ?? '\n'));
  return isSplit ? fitted : withValueAt(fitted, [id, 'split'], splitOf(grid));
}

/** The 2 in "back 2" is not the old table's number of steps lost. */
function symbolsStillMeant(code: string, step: ResultsStep): string[] {
  const { symbols, unknown } = readCode(code, step);
  return unknown.length > 0 ? symbols.filter((symbol) => symbol !== NUMBER) : symbols;
}

/** What was said of the old table's columns and symbols must not come back when one is typed in. */
function withoutLeftovers(steps: Steps, combat: Combat, id: string, grid: Grid): Steps {
  const step = steps[id] as ResultsStep;
  const [key, labels] =
    useOf(combat, id) === 'chart'
      ? ['columns', grid.columns]
      : ['symbols', resultsOf(grid).flatMap((code) => symbolsStillMeant(code, step))];
  const said = Object.entries(valueAt(step, [key]) ?? {}).filter(([label]) =>
    labels.includes(label),
  );
  return withValueAt(steps, [id, key], said.length > 0 ? Object.fromEntries(said) : undefined);
}

/** Gives the blank at `path` in a step its table, or puts another in the place of the one that it has. */
export function withStepTable(
  owner: VariantInFile,
  id: string,
  pasted: PastedGrid,
  path: KeyPath = ['table'],
): string {
  const { file, variant } = owner;
  const combat = combatOf(file, variant);
  const table = variant.tables.get(String(valueAt(combat.steps, [id, ...path])));
  const { grid, meanings = new Map() } = pasted;
  return edited(file.text, (edit) => {
    const title = pasted.title ?? defaultTitle(combat, id, grid);
    const name = table?.name ?? addTable(edit, owner, title, pasted);
    let steps = table ? combat.steps : withValueAt(combat.steps, [id, ...path], name);
    const users = Object.keys(steps).filter((other) => (steps[other] as TableRoll).table === name);
    for (const user of users) {
      if (useOf(combat, user) === 'rolled') steps = fittedToPaste(steps, combat, user, pasted);
      if (table && file.variants.size === 1 && tablesOf(steps[user]!).length === 1)
        steps = withoutLeftovers(steps, combat, user, grid);
    }
    const rolled = readDice((steps[id] as TableRoll).dice ?? '')?.name;
    if (!users.includes(id) && pasted.dice && rolled !== pasted.dice.name)
      fail(
        undefined,
        `This table is for ${pasted.dice.name}, but its step rolls ${rolled}.`,
        'Give it a step of its own, with conditions.',
      );
    writeSteps(edit, owner, steps);
    const isRenamed = useOf(combat, id) === 'chart' && gridIn(table)?.corner !== grid.corner;
    if (table) replaceTable(edit, { ...owner, table }, isRenamed ? { ...pasted, title } : pasted);
    for (const [code, meaning] of meanings)
      if (!edit.has(['results', code])) edit.set(['results', code], meaning);
  });
}
