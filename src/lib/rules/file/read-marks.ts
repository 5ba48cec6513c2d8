import { parseFormula } from '../language/parse-formula.ts';
import type { Mark, Provenance } from '../rule-file.ts';
import type { WrittenPatch } from './schema.ts';
import type { Path, YamlSource } from './yaml-source.ts';

export function readProvenance({ basis, source, note }: Provenance): Provenance {
  return { basis, source, note };
}

export function readMarks(
  yaml: YamlSource,
  owner: Path,
  notes: WrittenPatch['notes'] = [],
): Mark[] {
  return notes.map(({ basis, note, source, when }, index) => ({
    basis,
    note,
    source,
    when:
      when === undefined
        ? undefined
        : parseFormula(yaml.located([...owner, 'notes', index, 'when'], when)),
  }));
}
