<script lang="ts">
  import { describeRules } from '../wording/situation-words.ts';
  import type { Series } from '../charts/series.ts';
  import { download } from '../workspace/download.ts';
  import Menu from './controls/Menu.svelte';
  import { getChartFacts } from './export-context.ts';

  interface Props {
    title: string;
    caption?: string;
    legend: Series[];
    chart: () => SVGSVGElement;
  }

  const { title, caption, legend, chart }: Props = $props();
  const facts = getChartFacts();

  async function save(extension: 'png' | 'svg'): Promise<void> {
    const { chartToPng, chartToSvg } = await import('../charts/export-chart.ts');
    const { file, notes } = facts();
    const picture = await chartToSvg(chart, {
      title,
      rules: describeRules(file),
      caption,
      legend,
      notes,
    });
    download(
      `${file.title} ${title}`,
      extension,
      extension === 'svg' ? picture.svg : await chartToPng(picture),
    );
  }
</script>

<Menu
  label="Save"
  name="Save the chart: {title}"
  quiet
  items={[
    ['As PNG', () => save('png')],
    ['As SVG', () => save('svg')],
  ]}
/>
