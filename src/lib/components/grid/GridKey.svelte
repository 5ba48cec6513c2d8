<script lang="ts">
  import Terms from '../help/Terms.svelte';

  const { showsLit, showsChanged = false }: { showsLit: boolean; showsChanged?: boolean } =
    $props();
</script>

<p class="row quiet">
  <span class="row"><i class="in-play"></i><Terms text="in play" /></span>
  {#if showsLit}<span class="row"><i class="lit"></i>behind the outcome</span>{/if}
  {#if showsChanged}<span class="row"><i class="changed"></i>changed</span>{/if}
</p>

<style>
  p {
    gap: 0.2rem 0.9rem;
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
