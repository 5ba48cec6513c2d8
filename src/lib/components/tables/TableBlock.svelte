<script lang="ts">
  import type { CellLight, ReachedTable } from '../../analysis/tables-in-play.ts';
  import type { GridChange } from '../../grids/compare-grids.ts';
  import { counted } from '../../problems/wording.ts';
  import GridView from './GridView.svelte';
  import MarkList from './MarkList.svelte';

  interface Props {
    reached: ReachedTable;
    /** It belongs to rules that are called. */
    isCalled: boolean;
    lights: Map<number, CellLight>;
    compared?: { against: string; change: GridChange };
  }

  const { reached, isCalled, lights, compared }: Props = $props();
  const { table } = $derived(reached);
  const grid = $derived('grid' in table.content ? table.content.grid : undefined);
  const changed = $derived(compared?.change.kind === 'changed' ? compared.change.cells : undefined);
  const summary = $derived.by(() => {
    if (!compared) return '';
    if (changed) return `${counted(changed.size, 'cell')} changed from ${compared.against}.`;
    return `The same cells as ${compared.against}${compared.change.kind === 'mirrored' ? ', upside down' : ''}.`;
  });
  const cellMarks = $derived(
    table.cellMarks.map(({ basis, note, row }) => ({
      basis,
      note: `Row ${grid?.rows[row]}: ${note}`,
    })),
  );
</script>

<div
  class={['block', { broad: grid?.captions && grid.columns.length > 1 }]}
  data-table={table.name}
>
  <div>
    <h4>{table.title}{isCalled ? ` (${reached.variant.name})` : ''}</h4>
    <p class="quiet">{table.dice && grid ? `Roll ${table.dice}.` : ''} {summary}</p>
  </div>
  {#if 'missing' in table.content}
    <p class="missing">{table.content.missing}</p>
  {:else}
    <GridView {table} {lights} {changed} />
  {/if}
  <MarkList marks={[table.provenance, ...table.marks, ...cellMarks]} />
</div>

<style>
  .block {
    display: grid;
    flex: 1 1 19rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
    max-width: min(100%, 32rem);
  }

  .broad {
    flex-basis: 38rem;
    max-width: min(100%, 46rem);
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
