<script lang="ts">
  import { hasOwnPart } from '../../wording/own-tables.ts';
  import { describeTableChange } from '../../wording/table-changes.ts';
  import type { CellLight, ReachedTable } from '../../figures/tables-in-play.ts';
  import { isEditable } from '../../authoring/tables.ts';
  import type { GridChange } from '../../grids/compare-grids.ts';
  import { printedLines } from '../../grids/grid.ts';
  import { counted } from '../../problems/phrases.ts';
  import type { VariantInFile } from '../../rules/compile/scope.ts';
  import { gridIn, type Provenance } from '../../rules/rule-file.ts';
  import { download } from '../../workspace/download.ts';
  import type { RulesEditor } from '../../workspace/rules-editor.svelte.ts';
  import Menu from '../controls/Menu.svelte';
  import TableEditor from '../editing/TableEditor.svelte';
  import GridView from '../grid/GridView.svelte';
  import MarkList from './MarkList.svelte';

  interface Props {
    reached: ReachedTable;
    owner: VariantInFile;
    editor?: RulesEditor;
    onimport: () => void;
    lights: Map<number, CellLight>;
    compared?: { against: string; change: GridChange };
  }

  const { reached, owner, editor, onimport, lights, compared }: Props = $props();
  const { table } = $derived(reached);
  const grid = $derived(gridIn(table));
  const changed = $derived(compared?.change.kind === 'changed' ? compared.change.cells : undefined);
  const summary = $derived(compared && describeTableChange(compared.against, compared.change));
  const cellMarks = $derived(
    table.cellMarks.map(({ basis, note, row }) => ({
      basis,
      note: `Row ${grid?.rows[row]}: ${note}`,
    })),
  );
  const origins: Provenance[] = $derived.by(() => {
    const { provenance, ownCells } = table;
    if (provenance.basis === 'own')
      return [
        {
          ...provenance,
          note: provenance.note ?? 'You supplied this table. It is not from the sources cited.',
        },
      ];
    if (ownCells.length === 0) return [provenance];
    const others = `The other cells are ${provenance.basis ?? 'from'}${provenance.basis ? '.' : ''} ${provenance.note ?? ''}`;
    return [
      { basis: 'own', note: `You changed ${counted(ownCells.length, 'cell')}.` },
      { note: others, source: provenance.source },
    ];
  });
  const isOwn = $derived(hasOwnPart(table));
  const name = $derived(`${table.title} (${reached.variant.name})`);

  async function save(extension: 'csv' | 'md'): Promise<void> {
    const { toSpreadsheetCsv, toMarkdown } = await import('../../grids/export-lines.ts');
    const lines = printedLines(grid!);
    // A CSV has no place for a note that would not be read back as a row, so its name carries the mark.
    const text =
      extension === 'csv'
        ? toSpreadsheetCsv(lines)
        : `${toMarkdown(lines)}${isOwn ? '\n\nThis table holds the user’s own cells, which are not from the sources cited.' : ''}`;
    download(isOwn ? `${name} own` : name, extension, `${text}\n`);
  }
</script>

{#snippet missing(text?: string)}
  <p class="missing">
    {text}
    <button type="button" class="link" onclick={onimport}>
      Paste it from your copy of the game
    </button>
  </p>
{/snippet}

<div
  class={['block stack', { broad: grid?.captions && grid.columns.length > 1 }]}
  data-table={table.name}
>
  <div class="heading">
    <div>
      <h4>{reached.file === owner.file ? table.title : name}</h4>
      <p class="quiet">
        {table.dice && grid
          ? `Roll ${table.dice.replace(/-0$/, ' (from 0)')}${table.modifier ? `, ${table.modifier > 0 ? '+' : '−'}${Math.abs(table.modifier)}` : ''}.`
          : ''}
        {summary}
      </p>
    </div>
    {#if grid}
      <Menu
        label="Save"
        name="Save the table: {name}"
        quiet
        items={[
          ['As CSV', () => save('csv')],
          ['As Markdown', () => save('md')],
        ]}
      />
    {/if}
  </div>
  {#if 'missing' in table.content}
    {@render missing(table.content.missing)}
  {:else}
    {const shown = $derived({
      title: table.title,
      grid: table.content.grid,
      cellMarks: table.cellMarks,
      lights,
      changed,
    })}
    {#if editor && isEditable(owner, reached)}
      <TableEditor {...shown} editTarget={editor} {editor} {owner} {reached} />
      {#if table.holdsCosts && owner.variant.parent !== undefined}
        <p class="quiet">
          <strong>A change here is a house rule for this variant alone.</strong> To correct a cost
          for every variant, change it under {[...owner.file.variants.values()][0]!.name}.
        </p>
      {/if}
    {:else}
      <GridView {...shown} />
    {/if}
  {/if}
  {#if table.standsIn && table.ownCells.length === 0}
    {@render missing(table.caution)}
  {/if}
  <MarkList marks={[...origins, ...table.marks, ...cellMarks]} />
</div>

<style>
  .block {
    flex: 1 1 19rem;
    align-content: start;
    max-width: min(100%, 32rem);
  }

  .broad {
    flex-basis: 38rem;
    max-width: min(100%, 46rem);
  }

  .heading {
    display: flex;
    align-items: start;
  }

  h4 {
    font-size: 0.875rem;
    font-weight: 600;
  }

  .missing {
    padding: 1.5rem 1rem;
    border: 1px dashed var(--edge);
    border-radius: 0.5rem;
    font-size: 0.875rem;
    text-align: center;
  }
</style>
