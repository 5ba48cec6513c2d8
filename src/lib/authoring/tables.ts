/** Puts a grid into a variant, whether the table is its own or belongs to rules that it calls. */
import { calledName, tablesReached, type ReachedTable } from '../figures/tables-in-play.ts';
import { inferDice, readDice } from '../grids/dice.ts';
import { type Grid } from '../grids/grid.ts';
import { columnKindOf, readLabels } from '../grids/labels.ts';
import { fail } from '../problems/problem.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import { findVariant, type Library } from '../rules/library.ts';
import { gridIn } from '../rules/rule-file.ts';
import { asAnswered, type CodeAnswer } from './codes.ts';
import { checkRollLabels, followColumns } from './combat/step-tables.ts';
import { followLabels } from './follow-labels.ts';
import { isOwnVariant } from './variants.ts';
import { writeTable, type Pasting } from './write-table.ts';
import { edited, freshId, writtenIn, type KeyPath, type YamlEdit } from './yaml-edit.ts';

/** The tables that a variant lacks, even where a stand-in covers for them. */
export function missingTables(library: Library, { file, variant }: VariantInFile): ReachedTable[] {
  const wanted = [...variant.calls.values()].map((call) => {
    const called = file.called.get(call.rules)!;
    return { file: called, variant: findVariant(called, call.variant) };
  });
  const reached = [{ file, variant }, ...wanted].flatMap((chosen) =>
    tablesReached(library, chosen).filter((table) => table.variant === chosen.variant),
  );
  return reached.filter(({ table }) => !gridIn(table));
}

export function isEditable(owner: VariantInFile, reached: ReachedTable): boolean {
  const name = calledName(owner.file, reached.file);
  if (!gridIn(reached.table) || (reached.file !== owner.file && name === undefined)) return false;
  const path = [
    ...(name === undefined ? [] : ['amends', name]),
    'variants',
    reached.variant.id,
    'tables',
    reached.table.name,
  ];
  return isOwnVariant(owner) || writtenIn(owner.file).has(path);
}

/** Refuses a table that the rules would read without complaint, but wrongly. */
export function checkFit(
  { file, table }: ReachedTable,
  grid: Grid,
  name: string = 'this table',
): void {
  const [rolled, rows] = [readDice(table.dice ?? ''), readLabels(grid.rows, 'rows')];
  const needed = rows.every((ranges) => ranges !== undefined) ? inferDice(rows) : undefined;
  const fits = needed === undefined ? undefined : readDice(needed);
  // The rows of a d6 suit 2d6kh1 as well.
  const hasSameRange = rolled?.isNotation && rolled.low === fits?.low && rolled.high === fits.high;
  const hasSameRows = rolled?.isNotation && String(gridIn(table)?.rows) === String(grid.rows);
  if (rolled && needed && needed !== rolled.name && !hasSameRange && !hasSameRows) {
    fail(
      undefined,
      `The rows of ${name} are for ${needed}, but these rules roll ${rolled.name}.`,
      'Start new rules from it instead.',
    );
  }
  const [model] = [
    table,
    ...[...file.variants.values()].map(({ tables }) => tables.get(table.name)),
  ].flatMap((other) => gridIn(other) ?? []);
  const kindOf = ({ columns }: Grid): string =>
    columns.length === 1 ? 'one column' : `columns of ${columnKindOf(columns)}`;
  if (model && kindOf(model) !== kindOf(grid)) {
    fail(
      undefined,
      `These rules need ${kindOf(model)}, but ${name} has ${kindOf(grid)}.`,
      'Start new rules from it instead.',
    );
  }
}

/** Gives the path of the called variant to change: a new one, if the owner shares it with others. */
function calledPath(
  edit: YamlEdit,
  owner: VariantInFile,
  reached: ReachedTable,
  name: string,
): { path: KeyPath; parent?: string } {
  const variants = ['amends', name, 'variants'];
  const callPaths = [...owner.variant.calls]
    .filter(
      ([, call]) =>
        call.rules === name && [call.variant, call.standIn].includes(reached.variant.id),
    )
    .map(([alias]) => ['variants', owner.variant.id, 'calls', alias]);
  const isAlreadyOwn =
    callPaths.every((callPath) => edit.has(callPath)) &&
    edit.has([...variants, reached.variant.id, 'from']);
  if (isAlreadyOwn || !gridIn(reached.table) || !isOwnVariant(owner))
    return { path: [...variants, reached.variant.id] };
  const id = freshId(owner.variant.id, reached.file.variants.keys());
  edit.set([...variants, id], {
    name: owner.variant.name,
    kind: owner.variant.kind,
    from: reached.variant.id,
  });
  for (const callPath of callPaths) edit.set(callPath, id);
  return { path: [...variants, id], parent: reached.variant.id };
}

/** The owner's file, with `reached` replaced. `answers` say what the grid's unknown codes mean.
 * A pasted table of another shape is no edit of the old one, and is kept whole. */
export function withGrid(
  owner: VariantInFile,
  reached: ReachedTable,
  written: Grid,
  answers: ReadonlyMap<string, CodeAnswer> = new Map(),
  pasting?: Pasting,
): string {
  const { file, variant } = owner;
  const grid = asAnswered(written, answers);
  const name = calledName(file, reached.file);
  return edited(file.text, (edit) => {
    const { path, parent } =
      name === undefined
        ? { path: ['variants', variant.id] }
        : calledPath(edit, owner, reached, name);
    writeTable(edit, path, reached, grid, parent ?? reached.variant.parent, pasting);
    for (const [code, answer] of answers) {
      if ('label' in answer)
        edit.set([...path.slice(0, -2), 'results', code], answer.label || code);
    }
    if (name !== undefined) return;
    checkRollLabels(reached, grid);
    followColumns(edit, reached, grid);
    followLabels(edit, reached, grid, pasting !== undefined);
  });
}
