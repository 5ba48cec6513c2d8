/** The ways in which a table can join rules that exist. */
import { replaceableTables, tablesReached, type ReachedTable } from '../figures/tables-in-play.ts';
import type { TableReading } from '../importing/interpret.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { RuleFinder } from '../rules/library.ts';
import { gridIn } from '../rules/rule-file.ts';
import type { CodeAnswer } from './codes.ts';
import { openDraft, type Opened } from './draft.ts';
import { gridsOf, isOneRoll, TABLE, withTableVariant } from './table-rules.ts';
import { checkFit, missingTables, withGrid } from './tables.ts';
import { nextVariant, withVariant } from './variants.ts';

export interface Destination {
  label: string;
  owner: VariantInFile;
  reached: ReachedTable;
  /** The table fills one that is missing, and makes no new variant. */
  fills: boolean;
  /** The rules are one roll on a table, so the new one may have other dice, columns and codes. */
  isFree: boolean;
}

export function targetsIn({ library, file }: Opened): Destination[] {
  const owners = [...file.variants.values()].map((variant) => ({ file, variant }));
  const missing = owners.flatMap((owner) =>
    missingTables(library, owner).map((reached) => ({
      isFree: false,
      owner,
      reached,
      fills: true,
      label: `The missing ${reached.table.title.toLowerCase()} of ${reached.variant.name}`,
    })),
  );

  const replaced = owners.flatMap((owner) => {
    const tables = replaceableTables(library, owner).filter(({ table }) => gridIn(table));
    return tables.map((reached) => {
      const isFree = isOneRoll(file) && reached.table.name === TABLE;
      const which = tables.length > 1 ? `, in place of ${reached.table.title}` : '';
      return {
        owner,
        reached,
        fills: false,
        isFree,
        label: `A new variant of ${owner.variant.name}${which}`,
      };
    });
  });
  return [
    ...missing.filter(
      ({ reached }, index) =>
        missing.findIndex((other) => other.reached.table === reached.table) === index,
    ),
    ...replaced,
  ];
}

export function withImport(
  opened: Opened,
  finder: RuleFinder,
  target: Destination,
  name: string,
  table: TableReading,
  answers: ReadonlyMap<string, CodeAnswer>,
): string {
  const { owner, reached } = target;
  const variant = nextVariant(opened.file, name, owner.variant.id);
  if (target.isFree) {
    return withTableVariant(opened.file.text, gridsOf(opened.file), variant, {
      ...table,
      dice: table.dice!,
      title: reached.table.title,
    });
  }
  checkFit(reached, table.grid);
  if (target.fills) return withGrid(owner, reached, table.grid, answers);

  const { library, file } = openDraft(
    { ...opened.draft, text: withVariant(opened.file.text, variant) },
    finder,
  );
  const child = { file, variant: file.variants.get(variant.id)! };
  const position = tablesReached(opened.library, owner).findIndex(
    ({ table: other }) => other === reached.table,
  );
  return withGrid(child, tablesReached(library, child)[position]!, table.grid, answers, true);
}
