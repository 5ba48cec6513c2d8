<script lang="ts">
  import { chartToPng, chartToSvg, type ChartHeading } from '../charts/export-chart.ts';
  import type { Series } from '../charts/series.ts';
  import { download } from '../workspace/download.ts';
  import { describeSituation } from '../analysis/situation-words.ts';
  import { getStudy } from './study-context.ts';
  import Menu from './controls/Menu.svelte';

  interface Props {
    title: string;
    caption?: string;
    legend: Series[];
    chart: () => SVGSVGElement;
  }

  const { title, caption, legend, chart }: Props = $props();
  const study = getStudy();
  const heading = (): ChartHeading => ({
    title,
    caption,
    situation: describeSituation(study()),
    legend,
  });
</script>

<Menu
  label="Save"
  name="Save the chart: {title}"
  quiet
  items={[
    ['As PNG', async () => download(title, 'png', await chartToPng(chart(), heading()))],
    ['As SVG', () => download(title, 'svg', chartToSvg(chart(), heading()).svg)],
  ]}
/>
