/** A file need not declare its roles. Then it has those that these names imply, and nothing else reads a name for its meaning. */
import { labelFrom } from './names.ts';
import type { WrittenFile, WrittenInput } from './schema.ts';

type Roles = Record<string, { role: string; side?: string }>;

const INPUTS = {
  attack: { role: 'strength', side: 'attacker' },
  defence: { role: 'strength', side: 'defender' },
  strength: { role: 'strength' },
  column: { role: 'column' },
  shift: { role: 'shift' },
  drm: { role: 'modifier' },
} satisfies Record<string, Pick<WrittenInput, 'role' | 'side'>>;

/** A role that something else has declared is not implied as well. */
function imply(section: Record<string, Partial<Roles[string]>> = {}, roles: Roles): void {
  const declared = Object.values(section).map(({ role, side }) => `${role} ${side}`);
  for (const [name, { role, side }] of Object.entries(roles)) {
    const piece = Object.hasOwn(section, name) ? section[name] : undefined;
    if (piece && !piece.role && !declared.includes(`${role} ${side}`))
      Object.assign(piece, { role, side: piece.side ?? side });
  }
}

export function withImpliedRoles(file: WrittenFile): WrittenFile {
  for (const input of Object.values(file.inputs ?? {}))
    if (input.columns_of !== undefined) input.role ??= 'column';
  imply(file.inputs, INPUTS);
  imply(file.tables, { costs: { role: 'costs' } });
  imply(file.measures, { result: { role: 'result' } });
  for (const [name, measure] of Object.entries(file.measures ?? {}))
    if ((measure.label ?? labelFrom(name)) === 'Result') measure.called ??= 'the result';
  return file;
}
