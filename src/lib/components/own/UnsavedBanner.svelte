<script lang="ts">
  import { unsaved } from '../../workspace/unsaved.svelte.ts';
  import BackUpButton from './BackUpButton.svelte';
</script>

{#if unsaved.records.size > 0}
  <p data-testid="unsaved">
    <strong>Some of your work is not saved in this browser.</strong>
    It lasts until this page is closed. <BackUpButton isBrief />
  </p>
{/if}

<style>
  p {
    padding: 0.5rem 1rem;
    background: var(--warn-paper);
    color: var(--warn-ink);
    font-size: 0.875rem;
    text-align: center;
  }
</style>
