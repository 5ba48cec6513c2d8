/** What came with a step goes with it: its inputs, and an example's table. */
import { fieldsOf } from '../../rules/combat/blanks.ts';
import { kindOf, own } from '../../rules/combat/combat.ts';
import { tablesOf, type TableRoll } from '../../rules/combat/table-roll.ts';
import { SIDES, type RuleFile, type Table } from '../../rules/rule-file.ts';
import { writeEdits } from '../write-table.ts';
import { edited, writtenIn, type YamlEdit } from '../yaml-edit.ts';
import { pairBlanks, pairCombats, type Consequence } from './edited-combats.ts';
import { askedBy, namesIn, unusedInputs } from './named-in.ts';
import { startOf } from './start-blanks.ts';
import { withValueAt, writeSteps } from './write-steps.ts';

/** An input of the user's own making stays while its blank does, so that a slip in a menu loses nothing. */
function leftBehind(before: RuleFile, file: RuleFile): string[] {
  const named = pairCombats(before, file).flatMap((pair) => {
    const isGone = !file.variants.has(pair.owner.variant.id);
    const blanks = pairBlanks(isGone ? { ...pair, other: undefined } : pair).flatMap((one) => {
      const start = startOf(one);
      const label = typeof start === 'object' && start.input.label;
      return namesIn(one.blank, one.placed).filter(
        (name) => !one.other || before.inputs.get(name)?.label === label,
      );
    });
    return [...blanks, ...Object.keys(askedBy(pair.combat))];
  });
  const held = [
    ...(file.situations?.inputs ?? []),
    ...[...file.variants.values()].flatMap(({ fixed }) => [...fixed.keys()]),
    ...file.targets.flatMap(({ situation }) => [...(situation?.keys() ?? [])]),
  ];
  return unusedInputs(file).filter((name) => named.includes(name) && !held.includes(name));
}

export function removeInput(edit: YamlEdit, name: string): void {
  edit.set(['inputs', name], undefined);
  edit.set(['opening', name], undefined);
  for (const side of SIDES) edit.set(['units', side, name], undefined);
}

export const dropInputs: Consequence = (edit, before, file) => {
  const dropped = leftBehind(before, file);
  // A blank that is out of sight may still name one.
  for (const { owner, combat } of pairCombats(file, before)) {
    let { steps } = combat;
    for (const [id, step] of Object.entries(steps))
      for (const [key, value] of Object.entries(step)) {
        const type = own(fieldsOf(kindOf(combat, id)), key)?.type;
        if ((type === 'amount' || type === 'quantity') && dropped.includes(value))
          steps = withValueAt(steps, [id, key], undefined);
      }
    if (steps !== combat.steps) return writeSteps(edit, owner, steps);
  }
  for (const name of dropped) removeInput(edit, name);
};

function removeTable(edit: YamlEdit, file: RuleFile, name: string): void {
  edit.set(['tables', name], undefined);
  for (const { id, tables } of file.variants.values()) {
    if (!tables.has(name)) continue;
    const path = ['variants', id];
    for (const key of ['tables', 'modifiers']) edit.set([...path, key, name], undefined);
    writeEdits(edit, path, name, []);
  }
}

/** Each step and input that stands on a table, with that table. */
function tableUsers(file: RuleFile): [user: string, table?: unknown][] {
  const steps = [...file.variants.values()].flatMap(({ combat }) =>
    Object.entries<TableRoll>(combat?.steps ?? {}),
  );
  const tableOf = (input: string): unknown =>
    writtenIn(file).get(['inputs', input, 'rows_of']) ??
    writtenIn(file).get(['inputs', input, 'columns_of']);
  return [
    ...steps.flatMap(([id, step]) => tablesOf(step).map((table): [string, unknown] => [id, table])),
    ...[...file.inputs.keys()].map((input): [string, unknown] => [input, tableOf(input)]),
  ];
}

/** The tables of a combat that nothing reads. */
export function unusedTables(file: RuleFile): Table[] {
  const used = tableUsers(file).map(([, table]) => table);
  const variants = [...file.variants.values()];
  const formulas = variants.flatMap(({ procedure, rules }) => [procedure, ...rules.values()]);
  return [...new Map(variants.toReversed().flatMap(({ tables }) => [...tables])).values()].filter(
    ({ name }) => !used.includes(name) && !formulas.some((one) => one?.text.includes(name)),
  );
}

export function withoutTable(file: RuleFile, name: string): string {
  return edited(file.text, (edit) => removeTable(edit, file, name));
}

/** A table of the user's own stays, to be chosen again. */
export const dropTables: Consequence = (edit, before, file) => {
  const used = tableUsers(before).map(([, table]) => table);
  const left = unusedTables(file).find(
    ({ name, provenance }) => provenance.basis === 'assumed' && used.includes(name),
  );
  const users = tableUsers(file).map(([user]) => user);
  const isChosenAway = tableUsers(before).some(
    ([user, table]) => table === left?.name && users.includes(user),
  );
  if (left && !isChosenAway) removeTable(edit, file, left.name);
};
