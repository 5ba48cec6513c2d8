<!-- Errata are often made in several goes, and a post that compares only the last would leave the rest out. -->
<script lang="ts">
  import type { Variant } from '../../rules/rule-file.ts';

  interface Props {
    before?: Variant;
    offered: Variant[];
    onchoose: (id: string) => void;
  }
  const { before, offered, onchoose }: Props = $props();

  const earlier = $derived(offered.find(({ id }) => id === before?.parent));
</script>

{#if before && earlier}
  <p class="aside" data-testid="earlier-changes">
    {before.name} is itself a change to {earlier.name}, and what it changed is not listed here.
    <button type="button" class="link" onclick={() => onchoose(earlier.id)}>
      Compare with {earlier.name}
    </button>
  </p>
{/if}
