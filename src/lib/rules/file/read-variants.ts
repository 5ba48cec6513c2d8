import { LIMITS } from '../../problems/limits.ts';
import { fail } from '../../problems/problem.ts';
import { parseFormula } from '../language/parse-formula.ts';
import { parseProcedure } from '../language/parse-procedure.ts';
import {
  type Input,
  type Pieces,
  type Provenance,
  type Rule,
  type RuleFile,
  type Variant,
} from '../rule-file.ts';
import { checkName, failUnknown, labelFrom } from './names.ts';
import { applyStepDice, readCombat } from './read-combat.ts';
import { applyEdits } from './read-edits.ts';
import { readSettings } from './read-inputs.ts';
import { readMarks, readProvenance } from './read-marks.ts';
import { applyModifiers, readTable } from './read-tables.ts';
import { readUnitChanges } from './read-units.ts';
import type { WrittenFile, WrittenPatch, WrittenVariant } from './schema.ts';
import type { Path, YamlSource } from './yaml-source.ts';

type Start = Pick<RuleFile, 'inputs' | 'pieces' | 'variants'>;

export function readPieces(source: YamlSource, file: WrittenFile): Pieces {
  return patch(
    source,
    [],
    { tables: new Map(), rules: new Map(), calls: new Map(), fixed: new Map(), marks: [] },
    file,
  );
}

/**
 * Resolves each variant under `owner`: the file's own pieces, patched by its ancestors and then by
 * itself. One that `start` already has is patched where it stands.
 */
export function readVariants(
  source: YamlSource,
  owner: Path,
  section: WrittenFile['variants'],
  start: Start,
): Map<string, Variant> {
  const written = new Map(source.pieces([...owner, 'variants'], section));
  if (written.size + start.variants.size === 0) written.set('original', { kind: 'original' });
  const ids = new Set([...start.variants.keys(), ...written.keys()]);
  const resolved = new Map<string, Variant>();

  function resolve(id: string, descendants: string[]): Variant {
    const known = resolved.get(id);
    if (known) return known;
    const path = [...owner, 'variants', id];
    const variant = written.get(id) ?? {};
    const { from } = variant;
    if (from !== undefined) {
      const place = source.place([...path, 'from']);
      if (!ids.has(from)) failUnknown(place, 'variant', from, ids);
      if (from === id || descendants.includes(from)) {
        fail(
          place,
          `The variants start from one another in a circle: ${[...descendants, id, from].join(' → ')}.`,
          'Remove one "from".',
        );
      }
      if (descendants.length >= LIMITS.nesting) {
        fail(
          place,
          `The variants start from one another past the limit of ${LIMITS.nesting} levels.`,
        );
      }
    }
    const old = from === undefined ? start.variants.get(id) : undefined;
    const parent = from === undefined ? (old ?? start.pieces) : resolve(from, [...descendants, id]);
    resolved.set(id, {
      ...readOwnPieces(source, path, variant, parent, start.inputs),
      id,
      name: variant.name ?? old?.name ?? labelFrom(id),
      kind: variant.kind ?? old?.kind ?? 'what-if',
      parent: from ?? old?.parent,
      badge: variant.badge ?? old?.badge,
      provenance:
        old && !(variant.basis ?? variant.source ?? variant.note)
          ? old.provenance
          : readProvenance(variant),
    });
    return resolved.get(id)!;
  }

  return new Map(namedApart([...ids].map((id) => resolve(id, []))).map((one) => [one.id, one]));
}

/** Every sentence and chart tells variants by name, so a name that is taken gets its id beside it. */
function namedApart(variants: Variant[]): Variant[] {
  const taken = new Set<string>();
  return variants.map((variant) => {
    let { name } = variant;
    while (taken.has(name)) name += ` (${variant.id})`;
    taken.add(name);
    return name === variant.name ? variant : { ...variant, name };
  });
}

function readOwnPieces(
  source: YamlSource,
  path: Path,
  written: WrittenVariant,
  parent: Pieces,
  inputs: Map<string, Input>,
): Pieces & Pick<Variant, 'differences'> {
  const pieces = patch(source, path, parent, written);
  if (!pieces.procedure && !pieces.combat) {
    fail(
      source.keyPlace(path),
      `The variant ${path.at(-1)} has no procedure.`,
      'Add "procedure: |" to the file, with the steps indented below it.',
    );
  }
  const differences = applyEdits(source, path, pieces.tables, written);
  applyModifiers(source, path, pieces.tables, written.modifiers);
  applyStepDice(pieces);
  const fixed = readSettings(source, [...path, 'fixed'], inputs, written.fixed);
  const sheet = readUnitChanges(source, path, written.units, pieces.sheet, inputs);
  return { ...pieces, sheet, differences, fixed: new Map([...parent.fixed, ...fixed]) };
}

/** A variant may leave the formula out, and change only a rule's label or marks. */
function readFormula(
  source: YamlSource,
  path: Path,
  written: string | undefined,
  old?: Rule,
): Pick<Rule, 'text' | 'formula'> {
  if (written !== undefined) {
    return {
      text: written.trim(),
      formula: parseFormula(
        source.located(source.isSection(path) ? [...path, 'formula'] : path, written),
      ),
    };
  }
  if (old) return { text: old.text, formula: old.formula };
  return fail(source.keyPlace(path), `The rule ${path.at(-1)} has no formula.`, 'Add "formula:".');
}

function patch(
  source: YamlSource,
  owner: Path,
  parent: Pieces,
  written: WrittenPatch & Provenance,
): Pieces {
  function merge<Written, Part>(
    key: string,
    inherited: Map<string, Part>,
    section: Record<string, Written> | undefined,
    read: (name: string, item: Written, path: Path, old?: Part) => Part,
  ): Map<string, Part> {
    const merged = new Map(inherited);
    for (const [name, item] of source.pieces([...owner, key], section)) {
      const path = [...owner, key, name];
      checkName(name, source.keyPlace(path));
      merged.set(name, read(name, item, path, inherited.get(name)));
    }
    return merged;
  }

  const procedurePath = [...owner, 'procedure'];
  if (written.combat && written.procedure !== undefined)
    fail(
      source.keyPlace(procedurePath),
      'There is both a combat and a procedure here.',
      'Keep one of them.',
    );
  // Its own combat or procedure takes the place of whatever the parent plays.
  const kept = (written.combat ?? written.procedure) === undefined ? parent : undefined;
  return {
    fixed: parent.fixed,
    sheet: parent.sheet,
    battle: kept?.battle,
    marks: [...parent.marks, ...readMarks(source, owner, written.notes)],
    tables: merge('tables', parent.tables, written.tables, (_, table, path, old) =>
      readTable(source, path, table, old, written),
    ),
    rules: merge('rules', parent.rules, written.rules, (name, rule, path, old) => ({
      name,
      place: source.keyPlace(path),
      label: rule.label ?? old?.label ?? labelFrom(name),
      // A sentence does not pass to another formula, of which it would be false.
      says: rule.says ?? (rule.formula === undefined ? old?.says : undefined),
      show: rule.show ?? old?.show ?? 'value',
      ...readFormula(source, path, rule.formula, old),
      provenance: readProvenance(rule),
      marks: readMarks(source, path, rule.notes),
    })),
    calls: merge('calls', parent.calls, written.calls, (name, call, path, old) => {
      const place = source.keyPlace(path);
      const rules =
        call.rules ??
        old?.rules ??
        fail(
          place,
          `The call ${name} does not say which rules it calls.`,
          'Add "rules:" with a built-in id or the path of a rule file.',
        );
      return { place, rules, variant: call.variant, standIn: call.stand_in };
    }),
    combat: written.combat
      ? readCombat(source, [...owner, 'combat'], written.combat, parent.combat?.steps)
      : kept?.combat,
    procedure:
      written.procedure === undefined
        ? kept?.procedure
        : {
            place: source.keyPlace(procedurePath),
            text: written.procedure.trimEnd(),
            says: written.procedure_says,
            statements: parseProcedure(source.located(procedurePath, written.procedure)),
          },
  };
}
