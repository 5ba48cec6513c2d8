/** The sentences of a step, cut into words and blanks. Forms, wording and checks all walk these. */
import { BASES } from '../rule-file.ts';
import { kindOf, own, type Blanks, type Combat } from './combat.ts';
import {
  asChoices,
  type Choices,
  type Field,
  type Lines,
  type Placed,
  type StepKind,
} from './step-kind.ts';

export interface Blank {
  /** From the step, through any items. */
  path: string[];
  field: Field;
  value: unknown;
}

export interface Line {
  parts: (string | Blank)[];
  /** It is an option that this step does not use. */
  isSpare: boolean;
}

const COMMON_FIELDS: Record<string, Field> = {
  label: { type: 'text', label: 'Name', empty: 'nothing' },
  when: { type: 'conditions', label: 'Conditions', empty: 'always' },
  basis: {
    type: 'choice',
    label: 'Where it comes from',
    choices: asChoices(BASES),
    empty: 'not marked',
  },
  source: { type: 'text', label: 'Source', empty: 'no source' },
  note: { type: 'text', label: 'Note', empty: 'nothing' },
};

const fieldsByKind = new WeakMap<StepKind, Record<string, Field>>();

export function fieldsOf(kind: StepKind): Record<string, Field> {
  if (!fieldsByKind.has(kind)) {
    const { when, ...rest } = COMMON_FIELDS;
    fieldsByKind.set(kind, { ...rest, ...(!kind.isAlways && { when: when! }), ...kind.fields });
  }
  return fieldsByKind.get(kind)!;
}

export function place(combat: Combat, id: string): Placed {
  return { id, combat, step: combat.steps[id] as Placed['step'] };
}

export function choicesOf(field: Field, placed: Placed): Choices {
  if (!('choices' in field)) return {};
  return typeof field.choices === 'function' ? field.choices(placed) : field.choices;
}

/** What an empty blank stands for, where that is one of its choices. */
export function defaultOf(field: Field): string | undefined {
  const isFixed = field.type === 'choice' && typeof field.choices !== 'function';
  return isFixed && field.empty === undefined ? Object.keys(field.choices)[0] : undefined;
}

export function isEmpty(value: unknown): boolean {
  return (
    value === undefined ||
    value === false ||
    (typeof value === 'object' && Object.keys(value!).length === 0)
  );
}

function cut(lines: Lines, fields: Record<string, Field>, values: Blanks, path: string[]): Line[] {
  return lines.flatMap((line) => {
    if (!line) return [];
    const parts = line
      .replace(/^\?/, '')
      .split(/\{(\w+)\}/)
      .map((part, at) =>
        at % 2 ? { path: [...path, part], field: fields[part]!, value: own(values, part) } : part,
      )
      .filter((part) => part !== '');
    const isUnused = parts.every(
      (part) =>
        typeof part === 'string' || isEmpty(part.value) || part.value === defaultOf(part.field),
    );
    return { parts, isSpare: line.startsWith('?') && isUnused };
  });
}

export function linesOf(placed: Placed): Line[] {
  const kind = kindOf(placed.combat, placed.id);
  const lines = [!kind.isAlways && '?Play this step only when {when}', ...kind.lines(placed)];
  return cut(lines, fieldsOf(kind), placed.step, []);
}

/** Where a step comes from. These are marks, and no part of what it does. */
export function markLinesOf({ id, step, combat }: Placed): Line[] {
  const line = '?This step is {basis}. Its source is {source}, and its note says {note}';
  return cut([line], fieldsOf(kindOf(combat, id)), step, []);
}

/** The entries of a blank that holds several: items, or one for each label. */
export function entriesOf(
  { path, field, value }: Blank,
  placed: Placed,
): { key: string; lines: Line[] }[] {
  const values = (value ?? {}) as Record<string, Blanks>;
  if (field.type === 'items')
    return Object.entries(values).map(([key, item]) => ({
      key,
      lines: cut(field.lines(item, placed), field.fields, item, [...path, key]),
    }));
  if (field.type !== 'each') return [];
  return field.keys(placed).map((key) => {
    const name = `${field.label} “${key}”`;
    const blank = {
      path: [...path, key],
      field: { ...field.of, label: name },
      value: own(values, key),
    };
    return { key, lines: [{ parts: [`${name} `, blank, '.'], isSpare: false }] };
  });
}

/** Every blank on show, with those inside items. */
export function blanksOf(placed: Placed, lines: Line[] = linesOf(placed)): Blank[] {
  return lines
    .flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string'))
    .flatMap((blank) => [
      blank,
      ...entriesOf(blank, placed).flatMap((entry) => blanksOf(placed, entry.lines)),
    ]);
}
