<script lang="ts" generics="Item extends { rows: number[] }">
  import { describeRows } from '../../logs/log-words.ts';
  import { counted } from '../../problems/phrases.ts';

  interface Props {
    label: string;
    items: Item[];
    /** Asked only for the items that are shown. */
    describe: (item: Item) => string;
    onsave?: () => void;
  }
  const { label, items, describe, onsave }: Props = $props();

  const FEW = 6;
  const MANY = 200;

  const count = $derived(items.length);
  let most = $state(FEW);
</script>

{#if count > 0}
  <ul aria-label={label}>
    {#each items.slice(0, most) as item, index (index)}
      <li><b>{describeRows(item.rows)}.</b> {describe(item)}</li>
    {/each}
  </ul>
  <p class="row loose quiet">
    {#if count > most && most === FEW}
      <button type="button" class="link" onclick={() => (most = MANY)}>
        Show {Math.min(MANY, count) - FEW} more
      </button>
    {:else if count > most}
      And {counted(count - most, 'more kind')} of row.
    {/if}
    {#if onsave}<button type="button" class="link" onclick={onsave}>
        Save the list as CSV
      </button>{/if}
  </p>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    font-size: 0.875rem;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
