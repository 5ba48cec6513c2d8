<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div role="alert">{@render children()}</div>

<style>
  div {
    display: grid;
    gap: 0.35rem;
    justify-items: start;
    padding: 0.7rem 1rem;
    border: 1px solid var(--error);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--error) 7%, var(--card));
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
