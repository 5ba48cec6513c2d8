<script lang="ts">
  import Marker from '../charts/Marker.svelte';
  import type { Series } from '../charts/series.ts';

  const { series }: { series: Series } = $props();
</script>

<span>
  <svg viewBox="-6 -6 12 12" aria-hidden="true"><Marker {series} x={0} y={0} /></svg>{series.name}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.3em;
    align-items: baseline;
  }

  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    translate: 0 0.2em;
  }
</style>
