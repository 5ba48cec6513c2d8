import { compareGrids, type GridChange } from '../grids/compare-grids.ts';
import { gridIn, type Variant } from '../rules/rule-file.ts';
import type { Study } from './study.ts';
import { tablesReached, type ReachedTable } from './tables-in-play.ts';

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
