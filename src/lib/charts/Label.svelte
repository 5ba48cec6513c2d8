<script lang="ts">
  import { shortened } from './text.ts';

  const { text, width }: { text: string; width: number } = $props();
  const shown = $derived(shortened(text, width));
</script>

<!-- A saved chart lists in full the labels that were cut short. -->
{#if shown === text}{text}{:else}<tspan data-full={text}>{shown}</tspan>{/if}
