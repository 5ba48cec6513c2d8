/** Variants made by taking parts from other variants. */
import { fail } from '../problems/problem.ts';
import { capitalised, offerValid, quote } from '../problems/phrases.ts';
import { stepTitle, type Steps } from './combat/combat.ts';
import { differenceBetween, withDifference } from './combat/difference.ts';
import { combatOf } from './combat/quantities.ts';
import type { Library } from './library.ts';
import { PIECE_KINDS, type Part, type Pieces, type RuleFile, type Variant } from './rule-file.ts';

export const MIX_ID = 'mix';

/** Something that can be changed by itself. */
export interface Change {
  label: string;
  applyTo(pieces: Pieces): Pieces;
}

export interface PartOption extends Change {
  id: string;
}

function swapped<Piece>(
  into: Map<string, Piece>,
  from: Map<string, Piece>,
  names: string[],
): Map<string, Piece> {
  const merged = new Map(into);
  for (const name of names) {
    if (from.has(name)) merged.set(name, from.get(name)!);
    else merged.delete(name);
  }
  return merged;
}

function takePart(into: Pieces, from: Pieces, part: Omit<Part, 'id' | 'label'>): Pieces {
  return {
    ...into,
    tables: swapped(into.tables, from.tables, part.tables),
    rules: swapped(into.rules, from.rules, part.rules),
    calls: swapped(into.calls, from.calls, part.calls),
  };
}

function firstVariant(file: RuleFile): Variant {
  return [...file.variants.values()][0]!;
}

/** A part that is one call can be any variant of the called rules. Others come from a variant. */
export function partOptions(library: Library, file: RuleFile, part: Part): PartOption[] {
  const base = firstVariant(file);
  const [alias = ''] = part.calls;
  const call = base.calls.get(alias);
  if (!call || part.calls.length + part.rules.length + part.tables.length > 1) {
    return [...file.variants.values()].map((variant) => ({
      id: variant.id,
      label: variant.name,
      applyTo: (pieces) => takePart(pieces, variant, part),
    }));
  }
  const called = [...library.resolveCall({ file, variant: base }, alias).file.variants.values()];
  // The first option is what a mix has until the user chooses.
  called.sort((a, b) => Number(b.id === call.variant) - Number(a.id === call.variant));
  return called.map(({ id, name }) => ({
    id,
    label: name,
    applyTo: (pieces) => ({
      ...pieces,
      calls: new Map(pieces.calls).set(alias, { ...call, variant: id }),
    }),
  }));
}

/** The file's first variant, with the chosen parts swapped in. */
export function mixVariant(
  library: Library,
  file: RuleFile,
  choices: ReadonlyMap<string, string>,
): Variant {
  const base = firstVariant(file);
  let pieces: Pieces = base;
  const chosen: string[] = [];
  for (const [id, choice] of choices) {
    const part =
      file.parts.get(id) ??
      fail(
        undefined,
        `${file.id} has no part called ${quote(id)}.`,
        offerValid(id, file.parts.keys(), 'parts'),
      );
    const options = partOptions(library, file, part);
    const option =
      options.find((candidate) => candidate.id === choice) ??
      fail(
        undefined,
        `The part ${id} cannot be ${quote(choice)}.`,
        offerValid(
          choice,
          options.map((candidate) => candidate.id),
          'variants',
        ),
      );
    pieces = option.applyTo(pieces);
    chosen.push(`${part.label}: ${option.label}.`);
  }
  let id = MIX_ID;
  while (file.variants.has(id)) id = `my-${id}`;
  return {
    ...pieces,
    id,
    name: 'Your mix',
    kind: 'what-if',
    parent: base.id,
    badge: 'what-if',
    provenance: { note: chosen.join(' ') },
  };
}

/** What a piece does, without its marks or where it is written. */
function essence(
  pieces: Pieces,
  kind: (typeof PIECE_KINDS)[number],
  name: string,
): string | undefined {
  if (kind === 'rules') return pieces.rules.get(name)?.text;
  if (kind === 'calls') return JSON.stringify({ ...pieces.calls.get(name), place: undefined });
  const { content, modifier } = pieces.tables.get(name) ?? {};
  return JSON.stringify([content && 'grid' in content ? content.grid : content, modifier]);
}

/** Each step that is added, removed or changed. */
function changedSteps(file: RuleFile, from: Variant, to: Variant): Change[] {
  const difference = differenceBetween(from.combat!.steps, to.combat!.steps);
  return Object.entries(difference).map(([id, change]) => ({
    label: capitalised(stepTitle(combatOf(file, change === null ? from : to), id)),
    applyTo: (pieces) => ({
      ...pieces,
      combat: {
        ...pieces.combat!,
        steps: withDifference(pieces.combat!.steps, { [id]: change }) as Steps,
      },
    }),
  }));
}

/** The separate changes that turn one variant into another: the file's parts, then the rest. */
export function changesBetween(file: RuleFile, from: Variant, to: Variant): Change[] {
  const differs = (part: Part): boolean =>
    PIECE_KINDS.some((kind) =>
      part[kind].some((name) => essence(from, kind, name) !== essence(to, kind, name)),
    );
  const declared = [...file.parts.values()];
  const loose = PIECE_KINDS.flatMap((kind) =>
    [...new Set([...from[kind].keys(), ...to[kind].keys()])]
      .filter((name) => !declared.some((part) => part[kind].includes(name)))
      .map((name): Part => {
        const piece = to[kind].get(name) ?? from[kind].get(name)!;
        const label = 'label' in piece ? piece.label : 'title' in piece ? piece.title : name;
        return { id: name, label, tables: [], rules: [], calls: [], [kind]: [name] };
      }),
  ).filter(differs);

  const asChange = (part: Part): Change => ({
    label: part.label,
    applyTo: (pieces) => takePart(pieces, to, part),
  });
  const changes = declared.filter(differs).map(asChange);
  if (from.combat && to.combat) {
    changes.push(...loose.map(asChange), ...changedSteps(file, from, to));
  } else if (from.procedure?.text === to.procedure?.text) {
    changes.push(...loose.map(asChange));
  } else {
    // A new procedure needs the tables and rules that come with it.
    changes.push({
      label: 'Procedure',
      applyTo: (pieces) => ({
        ...loose.reduce((sofar, part) => takePart(sofar, to, part), pieces),
        procedure: to.procedure,
        combat: to.combat,
      }),
    });
  }
  if (JSON.stringify(from.sheet?.grid) !== JSON.stringify(to.sheet?.grid))
    changes.push({ label: 'Units', applyTo: (pieces) => ({ ...pieces, sheet: to.sheet }) });
  for (const name of new Set([...from.fixed.keys(), ...to.fixed.keys()])) {
    if (from.fixed.get(name) === to.fixed.get(name)) continue;
    changes.push({
      label: file.inputs.get(name)!.label,
      applyTo: (pieces) => ({ ...pieces, fixed: swapped(pieces.fixed, to.fixed, [name]) }),
    });
  }
  return changes;
}
