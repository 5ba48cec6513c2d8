<script lang="ts">
  const { sides, face }: { sides: number; face: number } = $props();

  /** Places on a three-by-three grid, row by row. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<span role="img" aria-label="die showing {face}">
  {#if sides === 6}
    <svg viewBox="0 0 16 16">
      {#each PIPS[face - 1] ?? [] as pip (pip)}
        <circle cx={4 + (pip % 3) * 4} cy={4 + Math.floor(pip / 3) * 4} r="1.5" />
      {/each}
    </svg>
  {:else}
    {face}
  {/if}
</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    min-width: 1.3rem;
    height: 1.3rem;
    margin-left: 0.2rem;
    border: 1px solid currentColor;
    border-radius: 0.25rem;
    font-size: 0.6875rem;
    vertical-align: middle;
  }

  svg {
    width: 1.1rem;
    fill: currentColor;
  }
</style>
