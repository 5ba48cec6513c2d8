/** The tables and cells that a user put into rules that cite a source. */
import { counted, inQuotes } from '../problems/phrases.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { Library } from '../rules/library.ts';
import type { Table } from '../rules/rule-file.ts';
import { tablesReached } from '../figures/tables-in-play.ts';

export function hasOwnPart({ provenance, ownCells }: Table): boolean {
  return provenance.basis === 'own' || ownCells.length > 0;
}

export function ownTables(library: Library, owner: VariantInFile): Table[] {
  return tablesReached(library, owner)
    .map(({ table }) => table)
    .filter(hasOwnPart);
}

/** A clause for a reader who may not be the user. */
export function describeOwnPart({ title, ownCells }: Table): string {
  const count = ownCells.length;
  return `${count > 0 ? `${counted(count, 'cell')} of ` : ''}${inQuotes(title)} ${count > 1 ? 'are' : 'is'} the user’s own, and not from the sources cited.`;
}
