<script lang="ts">
  import type { Provenance } from '../../rules/rule-file.ts';
  import Badge from '../controls/Badge.svelte';

  const { marks }: { marks: Provenance[] } = $props();
  const shown = $derived(marks.filter(({ basis, note, source }) => basis ?? note ?? source));
</script>

{#if shown.length > 0}
  <ul class="quiet">
    {#each shown as { basis, note, source }, index (index)}
      <li>
        {#if basis}<Badge text={basis === 'own' ? 'yours' : basis} isTerm />{/if}
        {note}
        {#if source}<cite>{source}.</cite>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.3rem;
    list-style: none;
  }
</style>
