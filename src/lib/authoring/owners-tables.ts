/** A table that an owner has pasted once, in place of one that we lack, serves all the rules that use it. */
import { calledName, replaceableTables, type ReachedTable } from '../figures/tables-in-play.ts';
import type { Grid } from '../grids/grid.ts';
import { writeGrid } from '../grids/write-grid.ts';
import { attempt } from '../problems/problem.ts';
import type { VariantInFile } from '../rules/compile/scope.ts';
import type { RuleFinder } from '../rules/library.ts';
import { gridIn, type RuleFile } from '../rules/rule-file.ts';
import { asAnswered, unknownCodes, type CodeAnswer } from './codes.ts';
import { openDraft, type Opened } from './draft.ts';
import { missingTables, withGrid } from './tables.ts';
import { edited } from './yaml-edit.ts';

export interface Gap {
  owner: VariantInFile;
  reached: ReachedTable;
}

/** The tables that are missing, and then those for which another stands in. Each is listed once. */
export function gapsIn({ library, file }: Pick<Opened, 'library' | 'file'>): Gap[] {
  const owners = [...file.variants.values()].map((variant) => ({ file, variant }));
  const missing = owners.flatMap((owner) =>
    missingTables(library, owner).map((reached) => ({ owner, reached })),
  );
  const standing = owners.flatMap((owner) =>
    replaceableTables(library, owner).flatMap((reached) =>
      reached.table.standsIn && reached.table.ownCells.length === 0 ? { owner, reached } : [],
    ),
  );
  const all = [...missing, ...standing];
  return all.filter(
    ({ reached }, at) =>
      all.findIndex((other) => other.reached.table.content === reached.table.content) === at,
  );
}

/** A stand-in is replaced in every variant that has it. */
export function withGapFilled(
  { owner, reached }: Gap,
  grid: Grid,
  answers: ReadonlyMap<string, CodeAnswer>,
  caution?: string,
): string {
  const { file, table } = reached;
  if (!table.standsIn)
    return withGrid(owner, reached, grid, answers, caution ? { caution } : undefined);
  const name = calledName(owner.file, file);
  const top = name === undefined ? [] : ['amends', name];
  const own = {
    title: table.title,
    dice: table.dice,
    basis: 'own',
    caution,
    grid: writeGrid(asAnswered(grid, answers)),
  };
  return edited(owner.file.text, (edit) => {
    const isAtTop = name === undefined && edit.has(['tables', table.name]);
    if (isAtTop) edit.set(['tables', table.name], own);
    for (const { id, tables } of isAtTop ? [] : file.variants.values())
      if (
        tables.get(table.name)?.content === table.content &&
        !edit.has([...top, 'variants', id, 'from'])
      )
        edit.set([...top, 'variants', id, 'tables', table.name], own);
    for (const [code, answer] of answers)
      if ('label' in answer) edit.set([...top, 'results', code], answer.label || code);
  });
}

/** The same table of the same game, where some rules of the user's have been given it. */
function filledIn(
  { file: whole }: Opened,
  { reached }: Gap,
): { file: RuleFile; grid: Grid } | undefined {
  for (const file of [whole, ...whole.called.values()]) {
    const table = file.variants.get(reached.variant.id)?.tables.get(reached.table.name);
    const grid = gridIn(table);
    if (
      grid &&
      file.game === reached.file.game &&
      table!.provenance.basis === 'own' &&
      !table!.standsIn
    )
      return { file, grid };
  }
  return undefined;
}

/** Fills each gap from the first of `saved` that has its table. `used` names those tables, and the rules that they came from. */
export function withOwnersTables(
  start: Opened,
  saved: Opened[],
  finder: RuleFinder,
  only?: string,
): { opened: Opened; used: { table: string; rules: string }[] } {
  let opened = start;
  const used: { table: string; rules: string }[] = [];
  for (const name of only ? [only] : gapsIn(start).map(({ reached }) => reached.table.name)) {
    const gap = gapsIn(opened).find(({ reached }) => reached.table.name === name);
    const source = gap && saved.find((rules) => filledIn(rules, gap));
    if (!source) continue;
    const { file, grid } = filledIn(source, gap)!;
    const codes = unknownCodes(gap.reached.file, gap.reached.table, grid);
    const answers = new Map(
      codes.map((code) => [code, { label: file.results.get(code)?.label ?? code }]),
    );
    const filled = attempt(() =>
      openDraft({ ...opened.draft, text: withGapFilled(gap, grid, answers) }, finder),
    );
    if (!filled.ok) continue;
    opened = filled.value;
    used.push({ table: gap.reached.table.title, rules: source.file.title });
  }
  return { opened, used };
}
