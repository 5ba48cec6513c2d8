/** What a row says of the situation in which its dice were rolled. */
import { quote } from '../problems/phrases.ts';
import { attempt, fail, unwrap, type Attempt } from '../problems/problem.ts';
import type { Input, Situation, Value } from '../rules/rule-file.ts';
import { givesRole, situationUnder } from '../wording/borrowed-inputs.ts';
import { loggedInputs, matchedFields, TABLE_COLUMN, TABLE_SHIFT, type Field } from './columns.ts';
import { InputReader, shiftIn } from './input-values.ts';
import type { LogRules } from './rules.ts';
import type { LoggedColumn } from './table-column.ts';

/** The text of a row's cell, by its field. It is blank where the log has no such column. */
export type CellOf = (field: string) => string;

export interface RowInputs {
  situation: Situation;
  /** Where the rules have no input for it. */
  column?: LoggedColumn;
  /** A strength is left as the situation has it, since the row names the column. */
  lacksStrength?: boolean;
}

export function remembered<Result>(work: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, Attempt<Result>>();
  return (key) => {
    let result = known.get(key);
    if (!result) known.set(key, (result = attempt(() => work(key))));
    return unwrap(result);
  };
}

function readShift(text: string): number {
  return (
    shiftIn(text) ??
    fail(undefined, `The shift cannot be ${quote(text)}.`, 'Write it as 1L, 2R or −1.')
  );
}

export function inputsReader(
  rules: LogRules,
  matches: Map<string, number>,
  here: Situation,
): (cell: CellOf) => RowInputs {
  const reader = new InputReader(rules.variants.map(({ program }) => program));
  const logged = loggedInputs(rules, matches);
  const base = situationUnder(rules, here, logged);
  const hasStrengths = givesRole(rules, logged, 'strength');
  const fields = matchedFields(rules, matches);
  const inputs = fields
    .filter((field): field is Field & { input: Input } => field.input !== undefined)
    .map(({ id, input, label }) => ({
      id,
      input,
      read: remembered((text) => reader.input(input, `“${label}”`, text, hasStrengths)),
    }));
  const has = (id: string): boolean => fields.some((field) => field.id === id && !field.input);
  const withRole = (role: string): (typeof inputs)[number] | undefined =>
    inputs.find(({ input }) => input.role === role);
  const columnField = has(TABLE_COLUMN) ? TABLE_COLUMN : withRole('column')?.id;
  const columnIn = remembered((text) => reader.column(text));

  return (cell) => {
    const situation = new Map(base);
    const namesColumn = columnField !== undefined && cell(columnField) !== '';
    let lacksStrength = false;
    for (const { id, input, read } of inputs) {
      const value: Attempt<Value | undefined> = attempt(() => read(cell(id)));
      const isSpared =
        !value.ok && namesColumn && input.role === 'strength' && !/^[\d\W]+$/.test(cell(id));
      lacksStrength ||= isSpared;
      const given = isSpared ? undefined : unwrap(value);
      if (given !== undefined) situation.set(input.name, given);
    }
    const isByColumn = has(TABLE_COLUMN) && (namesColumn || !hasStrengths);
    const column = isByColumn ? columnIn(cell(TABLE_COLUMN)) : undefined;
    const shiftInput = withRole('shift')?.input.name;
    const ownShift = has(TABLE_SHIFT) && cell(TABLE_SHIFT) !== '';
    if (!isByColumn && !ownShift) return { situation, lacksStrength };
    const shift = ownShift
      ? readShift(cell(TABLE_SHIFT))
      : (shiftInput && (situation.get(shiftInput) as number)) || undefined;
    return { situation, column: { column, shift }, lacksStrength };
  };
}
