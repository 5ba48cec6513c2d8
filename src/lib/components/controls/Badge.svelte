<script lang="ts">
  import Terms from '../help/Terms.svelte';

  interface Props {
    text: string;
    isWarning?: boolean;
    /** Links it to the glossary. A long list of badges has a key instead. */
    isTerm?: boolean;
  }

  const { text, isWarning = text === 'assumed', isTerm = false }: Props = $props();
</script>

<span class={{ warning: isWarning }}>
  {#if isTerm}<Terms {text} />{:else}{text}{/if}
</span>

<style>
  span {
    display: inline-block;
    padding: 0 0.45rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    color: var(--quiet);
    font-size: 0.6875rem;
    font-weight: 400;
    line-height: 1.55;
    white-space: nowrap;
  }

  .warning {
    border-color: color-mix(in srgb, var(--warn-ink) 45%, transparent);
    background: var(--warn-paper);
    color: var(--warn-ink);
  }
</style>
