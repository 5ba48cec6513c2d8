/** Reads a combat's steps, and a variant's changes to them. A blank that is left empty is no mistake. */
import * as z from 'zod/mini';
import { readDice } from '../../grids/dice.ts';
import { offerValid } from '../../problems/phrases.ts';
import { fail } from '../../problems/problem.ts';
import { fieldsOf } from '../combat/blanks.ts';
import { own, TESTS, type Blanks, type Steps } from '../combat/combat.ts';
import { withDifference } from '../combat/difference.ts';
import { STEP_KINDS } from '../combat/kinds.ts';
import { MEANINGS } from '../combat/result-codes.ts';
import type { Field } from '../combat/step-kind.ts';
import { tablesOf, type TableRoll } from '../combat/table-roll.ts';
import { SIDES, type Pieces } from '../rule-file.ts';
import { checkName, failUnknown } from './names.ts';
import { listOf, named, oneOf, parsed, section, text } from './schema.ts';
import type { Path, YamlSource } from './yaml-source.ts';

const amount = z.union([z.number(), z.string()], {
  error: 'Write a number, some dice, or a name.',
});
const maybe = z.optional;

const conditions = listOf(
  section({
    or: maybe(z.boolean({ error: 'Write true or false.' })),
    value: maybe(text),
    test: maybe(oneOf(TESTS, 'tests')),
    to: maybe(
      z.union([amount, z.array(text)], { error: 'Write a number, a name, or a list of words.' }),
    ),
  }),
);

const meaning = section({
  means: oneOf(Object.keys(MEANINGS), 'meanings'),
  side: maybe(oneOf(SIDES, 'sides')),
  amount: maybe(amount),
  number: maybe(oneOf(['after', 'before'], 'places for the number')),
  name: maybe(text),
});

function shapeOf(fields: Record<string, Field>): Record<string, z.core.$ZodType> {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schemaOf(field)]));
}

function schemaOf(field: Field): z.core.$ZodType {
  switch (field.type) {
    case 'amount':
      return maybe(amount);
    case 'choice':
      return maybe(
        typeof field.choices === 'function' || field.canAsk
          ? text
          : oneOf(Object.keys(field.choices), 'choices'),
      );
    case 'picks':
      return listOf(text);
    case 'flag':
      return maybe(
        z.union([z.boolean(), z.string()], { error: 'Write true, false or the name of a switch.' }),
      );
    case 'conditions':
      return conditions;
    case 'meanings':
      return named(z.array(meaning, { error: 'Write a list, such as [{ means: retreat }].' }));
    case 'each':
      return named(schemaOf(field.of));
    case 'items':
      return named(section(shapeOf(field.fields)));
    default:
      return maybe(text);
  }
}

const schemas = new Map<string, z.core.$ZodType>();

/** The steps of `inherited`, as changed by what is written at `path`. */
export function readCombat(
  source: YamlSource,
  path: Path,
  written: Record<string, Blanks | null>,
  inherited: Steps = {},
): Pieces['combat'] {
  for (const [id, change] of source.pieces(path, written)) {
    const place = source.keyPlace([...path, id]);
    checkName(id, place);
    if (!change?.step && !own(inherited, id))
      fail(
        place,
        `The step ${id} does not say what kind it is, and changes no other.`,
        `Add "step:". ${offerValid(id, Object.keys(inherited), 'steps to change')}`,
      );
    const ids = [...Object.keys(inherited), ...Object.keys(written)];
    if (change?.after && !ids.includes(String(change.after)))
      failUnknown(source.place([...path, id, 'after']), 'step', String(change.after), ids);
  }
  const steps = Object.entries(withDifference(inherited, written)).map(([id, step]) => {
    const name = String((step as Blanks).step);
    const kind =
      STEP_KINDS.get(name) ??
      failUnknown(
        source.place([...path, id, 'step']),
        'kind of step',
        name,
        STEP_KINDS.keys(),
        'kinds',
      );
    if (!schemas.has(name)) schemas.set(name, section({ step: text, ...shapeOf(fieldsOf(kind)) }));
    return [id, parsed(schemas.get(name)!, step, source, [...path, id])];
  });
  return { place: source.keyPlace(path), steps: Object.fromEntries(steps) as Steps };
}

/** A table takes its dice from the first step that rolls on it, so that they are said once. */
export function applyStepDice({ combat, tables }: Pieces): void {
  for (const step of Object.values<TableRoll>(combat?.steps ?? {}).reverse()) {
    const dice = readDice(step.dice ?? '')?.name;
    const field = STEP_KINDS.get(step.step)!.fields.table;
    if (!dice || field?.type !== 'table' || field.use !== 'rolled') continue;
    for (const table of tablesOf(step).flatMap((name) => tables.get(name) ?? []))
      if (table.dice !== dice) tables.set(table.name, { ...table, dice });
  }
}
