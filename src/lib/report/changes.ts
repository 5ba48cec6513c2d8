/** Everything that differs between two variants, through their calls too. */
import type { TableRoll } from '../rules/combat/table-roll.ts';
import { withMinus } from '../wording/format.ts';
import { describeOwnPart, hasOwnPart } from '../wording/own-tables.ts';
import { compareGrids, type GridChange } from '../grids/compare-grids.ts';
import { cellResult, resultsOf, type Grid } from '../grids/grid.ts';
import { isolated, capitalised } from '../problems/phrases.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { Library } from '../rules/library.ts';
import {
  gridIn,
  type Provenance,
  type RuleFile,
  type Table,
  type Variant,
} from '../rules/rule-file.ts';
import { describeValue } from '../rules/situation.ts';
import type { PlayerAid } from './blocks.ts';
import { columnOdds } from './column-odds.ts';
import { runsOf, span } from './fold.ts';
import { describeRule, procedureChange, ruleChange } from '../wording/rule-words.ts';
import { stepChanges, unitChanges } from '../wording/combat-changes.ts';

export interface Changes {
  /** Table, row, column, before, after. */
  cells: string[][];
  /** Table, column, modifier, result, before, after, change. */
  columns: string[][];
  /** Rule, before, after. */
  rules: string[][];
  /** The same changes, as sentences. */
  sentences: string[];
  remarks: string[];
  aids: PlayerAid[];
  /** Of what changed: its name, and where it comes from. */
  origins: [string, Provenance][];
}

/** What the steps that roll on a table do with a fight that is past its columns. */
function pastTheEnds({ combat }: Variant, { name }: Table): string[] {
  const steps = Object.values(combat?.steps ?? {}) as TableRoll[];
  const said = steps
    .filter(({ table }) => table === name)
    .flatMap((step) =>
      (['below', 'above'] as const).flatMap((way) => {
        const lead = `${capitalised(way)} the table,`;
        if (step[way] === 'forbid') return `${lead} the attack is not allowed.`;
        return step[way] === 'result'
          ? `${lead} the result is always ${isolated(step[`${way}_result`]!)}.`
          : [];
      }),
    );
  return [...new Set(said)];
}

export function playerAid(
  file: RuleFile,
  variant: Variant,
  table: Table,
  change?: GridChange,
): PlayerAid | undefined {
  const grid = gridIn(table);
  if (!grid) return undefined;
  const changed = new Set(change?.kind === 'changed' ? change.cells.keys() : []);
  const used = resultsOf(grid);
  const { basis } = table.provenance;
  const printed = (code: string): string =>
    grid.cells.flat().find((text) => cellResult(text) === code) || 'blank';
  return {
    kind: 'aid',
    title: table.title,
    note: [
      table.dice && `Roll ${table.dice}.`,
      table.modifier !== 0 && `Add ${withMinus(table.modifier)} to every roll.`,
      ...pastTheEnds(variant, table),
      changed.size > 0 && 'Changed cells are in bold.',
      hasOwnPart(table)
        ? capitalised(describeOwnPart(table))
        : basis && basis !== 'printed' && `This table is ${basis}, not printed.`,
    ]
      .filter(Boolean)
      .join(' '),
    grid,
    changed,
    key: [...file.results]
      .filter(
        ([code, { label }]) => used.includes(code) && label.toLowerCase() !== code.toLowerCase(),
      )
      .map(([code, { label }]) => [printed(code), label]),
  };
}

/** Row, column, before and after. A block of cells that all change in one way takes one line. */
function foldedCells({ rows, columns, cells }: Grid, changed: Map<number, string>): string[][] {
  const all = [...changed].map(([cell, was]) => {
    const [row, column] = [Math.floor(cell / columns.length), cell % columns.length];
    return { row, column, change: [was, cellResult(cells[row]![column]!)] };
  });
  const strips = runsOf(
    all.sort((a, b) => a.column - b.column || a.row - b.row),
    (a, b) => a.column === b.column && a.row + 1 === b.row && String(a.change) === String(b.change),
  ).map(({ first, last }) => ({ ...first, lastRow: last.row }));
  return runsOf(
    strips.sort((a, b) => a.row - b.row || a.column - b.column),
    (a, b) =>
      a.column + 1 === b.column &&
      String([a.row, a.lastRow, a.change]) === String([b.row, b.lastRow, b.change]),
  ).map(({ first, last }) => [
    span(rows[first.row]!, rows[first.lastRow]!),
    span(columns[first.column]!, columns[last.column]!),
    ...first.change,
  ]);
}

function addSetting({ rules, sentences }: Changes, [name, before, after]: string[]): void {
  rules.push([name!, before!, after!]);
  sentences.push(`${name} is ${after}, not ${before}.`);
}

function addTable(
  changes: Changes,
  { file, variant }: VariantInFile,
  old: Table | undefined,
  table: Table,
): void {
  const [before, grid] = [gridIn(old), gridIn(table)];
  if (!grid) return;
  const { title } = table;
  const change = before && compareGrids(before, grid);
  const isModified = old !== undefined && old.modifier !== table.modifier;
  if (isModified)
    addSetting(changes, [`Modifier on ${title}`, String(old.modifier), String(table.modifier)]);
  const hasOtherDice = old !== undefined && old.dice !== table.dice;
  if (hasOtherDice)
    addSetting(changes, [`Dice on ${title}`, old.dice ?? 'none', table.dice ?? 'none']);
  if (change?.kind === 'same' && !isModified && !hasOtherDice) return;
  const isChart = variant.combat !== undefined && table.dice === undefined;
  if (change && !isChart) {
    const odds = columnOdds(old!, table, change.kind === 'changed' ? [...change.cells.keys()] : []);
    for (const line of odds ?? []) changes.columns.push([title, ...line]);
    if (!odds)
      changes.remarks.push(
        `${title} is not one plain roll of a few dice, so its odds are not given by column.`,
      );
  }
  changes.aids.push(playerAid(file, variant, table, change)!);
  // Edited cells leave the mark of the table that they were made in.
  changes.origins.push([
    table.provenance === old?.provenance ? `${title}, before the change` : title,
    table.provenance,
  ]);
  if (!change) changes.remarks.push(`${title} is a new table.`);
  if (change?.kind === 'mirrored')
    changes.remarks.push(`${title} has the same cells, upside down.`);
  if (change?.kind !== 'changed') return;
  changes.remarks.push(
    ...change.removed.map((name) => `${capitalised(name)} of ${title} is gone.`),
  );
  for (const line of foldedCells(grid, change.cells)) changes.cells.push([title, ...line]);
}

export function changesMade(
  library: Library,
  first: VariantInFile,
  second: VariantInFile,
): Changes {
  const changes: Changes = {
    cells: [],
    columns: [],
    rules: [],
    sentences: [],
    remarks: [],
    aids: [],
    origins: [],
  };
  const seen = new Set<unknown>();

  function compare(old: VariantInFile, now: VariantInFile): void {
    const [{ variant: before }, { file, variant: after }] = [old, now];
    if (before === after || seen.has(after)) return;
    seen.add(after);
    const named = (label: string): string =>
      file === second.file ? label : `${file.title}: ${label}`;
    for (const table of after.tables.values())
      addTable(changes, now, before.tables.get(table.name), table);
    for (const name of new Set([...after.rules.keys(), ...before.rules.keys()])) {
      const [was, is] = [before.rules.get(name), after.rules.get(name)];
      if (was?.text === is?.text) continue;
      const [then, now] = [was, is].map((rule) => (rule ? describeRule(rule) : 'none'));
      changes.rules.push([named((is ?? was)!.label), then!, now!]);
      changes.sentences.push(...ruleChange(was, is));
      if (is) changes.origins.push([named(is.label), is.provenance]);
    }
    for (const input of file.inputs.values()) {
      const [was, is] = [before, after].map(({ fixed }) =>
        fixed.has(input.name)
          ? `always ${describeValue(input, fixed.get(input.name)!)}`
          : 'as in play',
      );
      if (was !== is) addSetting(changes, [named(input.label), was!, is!]);
    }
    changes.remarks.push(...unitChanges(before, after));
    if (before.combat ?? after.combat) changes.remarks.push(...stepChanges(file, before, after));
    else changes.remarks.push(...procedureChange(before.procedure, after.procedure));
    for (const alias of after.calls.keys()) {
      const called = library.resolveCall(now, alias);
      const earlier = before.calls.has(alias) ? library.resolveCall(old, alias) : undefined;
      if (earlier?.variant === called.variant) continue;
      if (earlier?.file !== called.file || called.variant.name !== after.name)
        addSetting(changes, [
          named(called.file.title),
          earlier?.variant.name ?? 'none',
          called.variant.name,
        ]);
      changes.origins.push([
        `${called.file.title}, ${called.variant.name}`,
        called.variant.provenance,
      ]);
      if (earlier?.file === called.file) compare(earlier, called);
    }
  }

  compare(first, second);
  return changes;
}

/** What is changed outside the tables' cells, a sentence for each. */
export function ruleChangesInWords({ sentences, remarks }: Changes): string[] {
  return [...sentences, ...remarks];
}

export function changesInWords(changes: Changes): string[] {
  const cells = changes.cells.map(
    ([table, row, column, before, after]) =>
      `${table}: ${[row, column].filter(Boolean).join(', under ')}, is ${after}, not ${before}.`,
  );
  return [...cells, ...ruleChangesInWords(changes)];
}
