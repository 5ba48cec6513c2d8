import { diskFinder } from '../../src/node/disk-finder.ts';
import { prepareStudy } from '../../src/lib/figures/study.ts';
import { tablesReached } from '../../src/lib/figures/tables-in-play.ts';
import { extending, openDraft } from '../../src/lib/authoring/draft.ts';
import { newTableRules, withTableVariant } from '../../src/lib/authoring/table-rules.ts';
import { withGrid } from '../../src/lib/authoring/tables.ts';
import { nextVariant, withVariant } from '../../src/lib/authoring/variants.ts';
import { pasteBlock } from '../../src/lib/grids/edit-grid.ts';
import { interpret } from '../../src/lib/importing/interpret.ts';
import { readTables } from '../../src/lib/importing/read-tables.ts';
import { situationFrom } from '../../src/lib/rules/situation.ts';
import { fractionsOf, resultOf } from './rules.js';

export const finder = diskFinder();
export const reading = (text, corrections) => interpret(readTables('t', text)[0], corrections);
export const reopened = (opened, text) => openDraft({ ...opened.draft, text }, finder);
export const variantIn = ({ file }, id) => ({ file, variant: file.variants.get(id) });
export const mine = (id) => openDraft(extending(id, 'Mine'), finder);
export const withChild = (opened, from, name = 'Mine') =>
  reopened(opened, withVariant(opened.file.text, nextVariant(opened.file, name, from)));

export function odds({ library, file }, variant, settings = {}, measure = file.headline.measure) {
  return fractionsOf(
    resultOf(
      prepareStudy(library, file, situationFrom(file.inputs, Object.entries(settings)), [
        file.variants.get(variant),
      ]),
    ),
    measure,
  );
}

export function editing(opened, id, tableName, change, answers) {
  const owner = variantIn(opened, id);
  const reached = tablesReached(opened.library, owner).find(
    ({ table }) => table.name === tableName,
  );
  return reopened(opened, withGrid(owner, reached, change(reached.table.content.grid), answers));
}

export const setting = (line, position, text) => (grid) =>
  pasteBlock(grid, { line, position }, [[text]]);

export function fromTable(text, corrections) {
  const variant = { id: 'original', name: 'Original', kind: 'original' };
  return openDraft(
    {
      text: withTableVariant(newTableRules('Mine'), new Map(), variant, reading(text, corrections)),
      snapshots: {},
    },
    finder,
  );
}
