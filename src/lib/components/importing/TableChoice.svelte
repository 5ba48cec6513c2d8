<script lang="ts">
  import type { Offered } from '../../importing/offer-tables.ts';
  import { describeTable, type NumberedTable } from '../../importing/read-tables.ts';

  interface Props {
    tables: Offered<NumberedTable>[];
    /** The number of the one that is chosen. */
    value?: number;
    wantsDice: boolean;
    onchange: (number: number) => void;
  }
  const { tables, value, wantsDice, onchange }: Props = $props();

  const KINDS = { 'dice table': 'Dice tables', chart: 'Charts', 'unit sheet': 'Unit sheets' };
  const groups = $derived(
    Object.entries(KINDS)
      .map(([kind, label]) => ({ label, some: tables.filter((table) => table.kind === kind) }))
      .filter(({ some }) => some.length > 0),
  );
</script>

<label>
  There are {tables.length} tables. Use
  <select class="field" bind:value={() => value ?? 0, onchange}>
    <option value={0} disabled>Choose…</option>
    {#each wantsDice ? groups : groups.toReversed() as { label, some } (label)}
      <optgroup {label}>
        {#each some as table (table.number)}
          <option value={table.number}>{describeTable(table)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</label>
