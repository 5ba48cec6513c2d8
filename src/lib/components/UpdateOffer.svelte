<script lang="ts">
  import type { Offline } from '../workspace/offline.svelte.ts';

  const { offline }: { offline: Offline } = $props();
  let isPutOff = $state(false);
</script>

<div role="status">
  {#if offline.hasUpdate && !isPutOff}
    <div class="offer row">
      <p>
        {offline.obstacle ?? 'A new version of Grapeshot is ready. Your saved work stays as it is.'}
      </p>
      {#if !offline.obstacle}<button
          type="button"
          class="button primary"
          onclick={() => offline.update()}
        >
          Update
        </button>{/if}
      <button type="button" class="button" onclick={() => (isPutOff = true)}>Later</button>
    </div>
  {/if}
</div>

<style>
  .offer {
    position: fixed;
    right: 0.6rem;
    bottom: 0.6rem;
    z-index: 3;
    max-width: min(100vw - 1.2rem, 40rem);
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    background: var(--card);
    box-shadow: 0 4px 16px rgb(0 0 0 / 25%);
    font-size: 0.875rem;
  }
</style>
