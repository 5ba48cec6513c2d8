<script lang="ts">
  import Terms from '../help/Terms.svelte';

  const { showsLit, showsChanged = false }: { showsLit: boolean; showsChanged?: boolean } =
    $props();
</script>

<p class="quiet">
  <span><i class="in-play"></i><Terms text="in play" /></span>
  {#if showsLit}<span><i class="lit"></i>behind the outcome</span>{/if}
  {#if showsChanged}<span><i class="changed"></i>changed</span>{/if}
</p>

<style>
  p,
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.9rem;
    align-items: center;
  }

  span {
    gap: 0.3rem;
  }

  i {
    width: 0.9rem;
    height: 0.9rem;
    border: 1px solid var(--edge);
  }

  .in-play {
    background: var(--in-play);
  }

  .lit {
    border: 1.5px solid var(--ink);
    background: var(--lit);
  }

  .changed {
    background: linear-gradient(225deg, var(--error) 0.35rem, transparent 0);
  }
</style>
