import { compareGrids, NO_SUCH_CELL, type GridChange } from '../grids/compare-grids.ts';
import { capitalised, counted, joinWords } from '../problems/phrases.ts';
import { gridIn, type Variant } from '../rules/rule-file.ts';
import type { Study } from '../figures/study.ts';
import { tablesReached, type ReachedTable } from '../figures/tables-in-play.ts';

/** How a table differs from that of its variant's parent, or failing that from the baseline's. */
export function tableChange(
  { library, file }: Study,
  variant: Variant,
  reached: ReachedTable,
  baseline?: Variant,
): { against: string; change: GridChange } | undefined {
  const { name } = reached.table;
  const grid = gridIn(reached.table);
  const parent = file.variants.get(variant.parent ?? '');
  for (const other of [parent, baseline]) {
    if (!other || other === variant || !grid) continue;
    const twin = tablesReached(library, { file, variant: other }).find(
      (candidate) => candidate.file === reached.file && candidate.table.name === name,
    );
    const old = gridIn(twin?.table);
    if (old) return { against: other.name, change: compareGrids(old, grid) };
  }
  return undefined;
}

/** Such as "Column 1:4 removed and 1 cell changed from Original." */
export function describeTableChange(against: string, change: GridChange): string {
  if (change.kind !== 'changed')
    return `The same cells as ${against}${change.kind === 'mirrored' ? ', upside down' : ''}.`;
  const { added, removed, cells } = change;
  const count = [...cells.values()].filter((was) => was !== NO_SUCH_CELL).length;
  const parts = [
    added.length > 0 && `${joinWords(added)} added`,
    removed.length > 0 && `${joinWords(removed)} removed`,
    count > 0 && `${counted(count, 'cell')} changed`,
  ].filter((part) => part !== false);
  if (parts.length === 0) return `The same cells as ${against}, under other labels.`;
  return `${capitalised(joinWords(parts))}${count > 0 ? ' from' : ', against'} ${against}.`;
}
