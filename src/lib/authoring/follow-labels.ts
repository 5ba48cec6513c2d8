/** What names a table's row or column follows it to a new label, and lets go of one that is gone. */
import type { ReachedTable } from '../figures/tables-in-play.ts';
import type { Grid } from '../grids/grid.ts';
import { looseLabel } from '../grids/labels.ts';
import { DIRECTIONS, traceLines } from '../grids/lines.ts';
import { blanksOf, choicesOf, place } from '../rules/combat/blanks.ts';
import { own } from '../rules/combat/combat.ts';
import { combatOf } from '../rules/combat/quantities.ts';
import { optionsOf } from '../rules/combat/step-kind.ts';
import { readInputs } from '../rules/file/read-inputs.ts';
import { parseRuleFile } from '../rules/file/read-rule-file.ts';
import { gridIn, type RuleFile } from '../rules/rule-file.ts';
import type { KeyPath, YamlEdit } from './yaml-edit.ts';

type Section = Map<string, unknown>;
type Renamed = ReadonlyMap<string, string>;

function optionsAfter(edit: YamlEdit, { id }: RuleFile, input: string): string[] {
  const { yaml, written } = parseRuleFile({ id, file: id, text: edit.text });
  // A default may name a row that has just gone.
  const inputs = Object.entries(written.inputs!).map(([name, one]) => [
    name,
    { ...one, default: undefined },
  ]);
  return optionsOf(readInputs(yaml, { ...written, inputs: Object.fromEntries(inputs) }).get(input));
}

function ownersIn({ variants }: RuleFile): KeyPath[] {
  return [[], ...[...variants.keys()].map((id) => ['variants', id])];
}

/** `follow` gives undefined for an option that is gone. */
function followSettings(
  edit: YamlEdit,
  file: RuleFile,
  input: string,
  follow: (option: string) => string | undefined,
): void {
  const change = (path: KeyPath, to: typeof follow): void => {
    const old = String(edit.get(path));
    if (edit.has(path) && to(old) !== old) edit.set(path, to(old));
  };
  change(['inputs', input, 'default'], follow);
  change(['opening', input], follow);
  // A variant or a target that rests on a row is no longer the same without it, so the row cannot go.
  const kept = (old: string): string => follow(old) ?? old;
  for (const owner of ownersIn(file)) change([...owner, 'fixed', input], kept);
  const targets = (edit.get(['targets']) ?? []) as Section[];
  for (const target of targets) {
    const situation = target.get('situation') as Section | undefined;
    const old = String(situation?.get(input));
    if (!situation?.has(input) || kept(old) === old) continue;
    situation.set(input, kept(old));
    edit.set(['targets'], targets);
  }
}

/** A condition on a row that is gone is left, since its step then says so. */
function followConditions(
  edit: YamlEdit,
  path: KeyPath,
  input: string,
  follow: (option: string) => string[],
): void {
  const written = edit.get(path);
  if (written instanceof Map)
    for (const key of written.keys()) followConditions(edit, [...path, String(key)], input, follow);
  if (!Array.isArray(written)) return;
  for (const condition of written) {
    const to: unknown =
      condition instanceof Map && condition.get('value') === input && condition.get('to');
    if (!Array.isArray(to)) continue;
    const now = [...new Set(to.map(String).flatMap(follow))];
    if (String(now) === String(to)) continue;
    condition.set('to', now);
    edit.set(path, written);
  }
}

/** The blanks that say what a chart's or a sheet's columns are for. */
function followBlanks(
  edit: YamlEdit,
  { file, variant, table }: ReachedTable,
  renamed: Renamed,
): void {
  const combat = combatOf(file, variant);
  const isFirst = variant === [...file.variants.values()][0] && file.extends === undefined;
  for (const id of Object.keys(combat.steps)) {
    const placed = place(combat, id);
    const blanks = blanksOf(placed);
    if (!blanks.some(({ field, value }) => field.type === 'table' && value === table.name))
      continue;
    for (const { path, field, value } of blanks) {
      const inVariant = ['variants', variant.id, 'combat', id, ...path];
      const isAtTop = isFirst && !edit.has(inVariant);
      const at = isAtTop ? ['combat', id, ...path] : inVariant;
      const isLabel = typeof value === 'string' && own(choicesOf(field, placed), value) === value;
      if (isLabel && renamed.has(value)) edit.set(at, renamed.get(value));
      if (field.type !== 'each') continue;
      for (const [old, now] of renamed) {
        const said = own(value as Record<string, unknown> | undefined, old);
        if (said === undefined) continue;
        edit.set([...at, now], said);
        if (isAtTop) edit.set([...at, old], undefined);
      }
    }
  }
}

/**
 * `edit` holds `grid` already, in the place of the table that was `reached`. The labels of a pasted
 * table are its own, and stand for old ones only where they are spelt alike.
 */
export function followLabels(
  edit: YamlEdit,
  reached: ReachedTable,
  grid: Grid,
  isPasted: boolean,
): void {
  const { file, variant, table } = reached;
  const before = gridIn(table);
  if (!before) return;
  for (const [along] of DIRECTIONS) {
    if (String(before[along]) === String(grid[along])) continue;
    const lines = isPasted
      ? grid[along].map((label) => ({
          label,
          from: before[along].find((old) => looseLabel(old) === looseLabel(label)),
        }))
      : (traceLines(before[along], grid[along]) ?? []);
    const renamed = new Map(
      lines.flatMap(({ label, from = label }) => (from === label ? [] : [[from, label] as const])),
    );
    if (variant.combat && along === 'columns') followBlanks(edit, reached, renamed);
    for (const input of file.inputs.keys()) {
      if (edit.get(['inputs', input, `${along}_of`]) !== table.name) continue;
      const options = new Set(optionsAfter(edit, file, input));
      const isFirst = variant === [...file.variants.values()][0];
      followSettings(edit, file, input, (old) => {
        const choices = isFirst ? [renamed.get(old), old] : [old, renamed.get(old)];
        return choices.find((one) => one !== undefined && options.has(one));
      });
      for (const owner of ownersIn(file))
        followConditions(edit, [...owner, 'combat'], input, (old) =>
          renamed.has(old) ? [old, renamed.get(old)!].filter((one) => options.has(one)) : [old],
        );
    }
  }
}
