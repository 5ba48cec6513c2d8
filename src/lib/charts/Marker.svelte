<script lang="ts">
  import type { Series } from './series.ts';

  interface Props {
    series: Series;
    x: number;
    y: number;
    /** A hollow marker is a simulated figure, and a filled one names a variant or an exact one. */
    hollow?: boolean;
  }

  const { series, x, y, hollow = false }: Props = $props();
</script>

<path
  d={series.marker}
  transform="translate({x} {y})"
  style:fill={hollow ? 'var(--card)' : series.colour}
  style:stroke={hollow ? 'var(--ink)' : 'none'}
  stroke-width="1.1"
/>
