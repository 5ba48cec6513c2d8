import { LIMITS } from '../../problems/limits.ts';
import { fail } from '../../problems/problem.ts';
import { offerValid, quote } from '../../problems/wording.ts';
import { parseFormula } from '../language/parse-formula.ts';
import { parseProcedure } from '../language/parse-procedure.ts';
import type { Input, Pieces, Variant } from '../rule-file.ts';
import { checkName, labelFrom } from './names.ts';
import { readSettings } from './read-inputs.ts';
import { readMarks, readProvenance } from './read-marks.ts';
import { applyEdits, readTable } from './read-tables.ts';
import type { WrittenFile, WrittenPatch, WrittenVariant } from './schema.ts';
import type { Path, YamlSource } from './yaml-source.ts';

type OpenPieces = Omit<Pieces, 'procedure'> & Partial<Pick<Pieces, 'procedure'>>;

/** Resolves each variant: the file's own pieces, patched by its ancestors and then by itself. */
export function readVariants(
  source: YamlSource,
  file: WrittenFile,
  inputs: Map<string, Input>,
): Map<string, Variant> {
  const nothing = {
    tables: new Map(),
    rules: new Map(),
    calls: new Map(),
    fixed: new Map(),
    marks: [],
  };
  const base = patch(source, [], nothing, file);
  const written = new Map(source.entries(['variants'], file.variants));
  if (written.size === 0) written.set('original', { kind: 'original' });
  const resolved = new Map<string, Variant>();

  function resolve(id: string, descendants: string[]): Variant {
    const known = resolved.get(id);
    if (known) return known;
    const variant = written.get(id)!;
    const { from } = variant;
    if (from !== undefined) {
      const place = source.place(['variants', id, 'from']);
      if (!written.has(from)) {
        fail(
          place,
          `There is no variant called ${quote(from)}.`,
          offerValid(from, written.keys(), 'variants'),
        );
      }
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
    const parent = from === undefined ? base : resolve(from, [...descendants, id]);
    resolved.set(id, readVariant(source, id, variant, parent, inputs));
    return resolved.get(id)!;
  }

  return new Map([...written.keys()].map((id) => [id, resolve(id, [])]));
}

function readVariant(
  source: YamlSource,
  id: string,
  written: WrittenVariant,
  parent: OpenPieces,
  inputs: Map<string, Input>,
): Variant {
  const path = ['variants', id];
  const { procedure, ...pieces } = patch(source, path, parent, written);
  if (!procedure) {
    fail(
      source.keyPlace(path),
      `The variant ${id} has no procedure.`,
      'Add "procedure: |" to the file, with the steps indented below it.',
    );
  }
  applyEdits(source, path, pieces.tables, written.edits);
  return {
    ...pieces,
    procedure,
    fixed: new Map([
      ...parent.fixed,
      ...readSettings(source, [...path, 'fixed'], inputs, written.fixed),
    ]),
    id,
    name: written.name ?? labelFrom(id),
    kind: written.kind ?? 'what-if',
    parent: written.from,
    badge: written.badge,
    provenance: readProvenance(written),
  };
}

function patch(
  source: YamlSource,
  owner: Path,
  parent: OpenPieces,
  written: WrittenPatch,
): OpenPieces {
  function merge<Written, Part>(
    key: string,
    inherited: Map<string, Part>,
    section: Record<string, Written> | undefined,
    read: (name: string, item: Written, path: Path, old?: Part) => Part,
  ): Map<string, Part> {
    const merged = new Map(inherited);
    for (const [name, item] of source.entries([...owner, key], section)) {
      const path = [...owner, key, name];
      checkName(name, source.keyPlace(path));
      merged.set(name, read(name, item, path, inherited.get(name)));
    }
    return merged;
  }

  const procedurePath = [...owner, 'procedure'];
  return {
    fixed: parent.fixed,
    marks: [...parent.marks, ...readMarks(source, owner, written.notes)],
    tables: merge('tables', parent.tables, written.tables, (_, table, path, old) =>
      readTable(source, path, table, old),
    ),
    rules: merge('rules', parent.rules, written.rules, (name, rule, path, old) => ({
      name,
      place: source.keyPlace(path),
      label: rule.label ?? old?.label ?? labelFrom(name),
      show: rule.show ?? old?.show ?? 'value',
      text: rule.formula.trim(),
      formula: parseFormula(
        source.located(source.isSection(path) ? [...path, 'formula'] : path, rule.formula),
      ),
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
    procedure:
      written.procedure === undefined
        ? parent.procedure
        : {
            place: source.keyPlace(procedurePath),
            text: written.procedure.trimEnd(),
            statements: parseProcedure(source.located(procedurePath, written.procedure)),
          },
  };
}
