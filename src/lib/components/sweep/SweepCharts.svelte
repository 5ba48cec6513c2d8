<script lang="ts">
  import { tickText } from '../../wording/format.ts';
  import type { Odds } from '../../figures/odds.ts';
  import type { Figure } from '../../figures/results.ts';
  import { inputName, valueLabel } from '../../wording/situation-words.ts';
  import { describeFigure } from '../../wording/figure-text.ts';
  import { isScale, type SweepAxis } from '../../balance/sweep.ts';
  import HeatMap from '../../charts/HeatMap.svelte';
  import { seriesOf } from '../../charts/series.ts';
  import {
    differenceHeat,
    differencePoints,
    figureHeat,
    figurePoints,
  } from '../../charts/sweep-marks.ts';
  import SweepLines from '../../charts/SweepLines.svelte';
  import { capitalised, counted } from '../../problems/phrases.ts';
  import type { RuleFile, Variant } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import PlainTable from '../PlainTable.svelte';
  import VariantName from '../VariantName.svelte';

  interface Props {
    file: RuleFile;
    axes: SweepAxis[];
    variants: Variant[];
    baseline: Variant;
    figure: Figure;
    /** For each situation, the odds of each variant, where they are in. */
    cells: (Odds[] | undefined)[];
    /** Present once every cell is in. */
    onsave?: () => void;
    onopen: (index: number) => void;
  }
  const { file, axes, variants, baseline, figure, cells, onsave, onopen }: Props = $props();

  const MAX_LINES_LISTED = 400;

  const [across, down] = $derived(
    axes.map((axis) => ({
      name: inputName(file, axis.input.name),
      labels: axis.values.map((value) => valueLabel(axis.input, value)),
      isScale: isScale(axis),
    })),
  );
  const figureName = $derived(capitalised(describeFigure(file, figure)));
  const isMean = $derived(figure.value === undefined);
  const oddsOf = (variant: Variant): (Odds | undefined)[] =>
    cells.map((cell) => cell?.[variants.indexOf(variant)]);
  const figures = $derived(
    variants.map((variant) => ({
      series: seriesOf(file, variant),
      points: figurePoints(figure, oddsOf(variant)),
    })),
  );
  const gaps = $derived(
    variants
      .filter((variant) => variant !== baseline)
      .map((variant) => ({
        series: seriesOf(file, variant),
        points: differencePoints(figure, oddsOf(baseline), oddsOf(variant)),
      })),
  );
  const all = $derived(figures.flatMap(({ points }) => points));
  const remarks = $derived(
    [
      !down && all.some(({ barred }) => barred) && 'There is no mark where a variant has no odds.',
      all.some(({ size, isExact }) => size !== undefined && !isExact) &&
        `Some situations are too large to solve, and are simulated${down ? '' : ': their markers are hollow'}.`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const gapCaption = $derived(
    `${figureName}, less that under ${baseline.name}${isMean ? '' : ', in percentage points'}.`,
  );

  let isListed = $state(false);

  function lines(): string[][] {
    const rows = down?.labels.length ?? 1;
    return [
      [
        across!.name,
        ...(down ? [down.name] : []),
        ...figures.map(({ series }) => series.name),
        ...gaps.map(({ series }) => `${series.name} vs ${baseline.name}`),
      ],
      ...cells
        .slice(0, MAX_LINES_LISTED)
        .map((_, index) => [
          across!.labels[Math.floor(index / rows)]!,
          ...(down ? [down.labels[index % rows]!] : []),
          ...[...figures, ...gaps].map(({ points }) => points[index]!.text),
        ]),
    ];
  }
</script>

{#snippet legend(shown: typeof figures)}
  <p class="row loose quiet">
    {#each shown as { series }, at (at)}<VariantName {series} />{/each}
  </p>
{/snippet}

{#if across && down}
  {#each figures as { series, points }, at (at)}
    <Card title={series.name} caption="{figureName}. {remarks}" chart={{}}>
      <HeatMap
        title="{figureName} under {series.name}"
        {across}
        {down}
        {...figureHeat(figure, points, all, series.colour)}
        {onopen}
      />
    </Card>
  {/each}
  {#each gaps as { series, points }, at (at)}
    {const title = $derived(`Difference map: ${series.name}`)}
    <Card {title} caption={gapCaption} chart={{}}>
      <HeatMap {title} {across} {down} {...differenceHeat(figure, points)} {onopen} />
    </Card>
  {/each}
{:else if across}
  <Card
    title={figureName}
    caption={remarks}
    chart={{ legend: figures.map(({ series }) => series) }}
  >
    {@render legend(figures)}
    <SweepLines
      title={figureName}
      axis={across}
      lines={figures}
      tick={(size) => (isMean ? tickText(size) : `${tickText(size * 100)}%`)}
      {onopen}
    />
  </Card>
  {#if gaps.length > 0 && gaps.every(({ points }) => points.every(({ barred }) => barred))}
    <Card title="Differences">
      <p class="prose">
        There are none to draw: nowhere in this sweep do {baseline.name} and another variant both have
        odds.
      </p>
    </Card>
  {:else if gaps.length > 0}
    <Card
      title="Differences"
      caption={gapCaption}
      chart={{ legend: gaps.map(({ series }) => series) }}
    >
      {@render legend(gaps)}
      <SweepLines
        title="Differences from {baseline.name}"
        axis={across}
        lines={gaps}
        tick={(size) => (size > 0 ? '+' : '') + tickText(isMean ? size : size * 100)}
        {onopen}
      />
    </Card>
  {/if}
{/if}
<details bind:open={isListed}>
  <summary>The sweep as a table, or as CSV</summary>
  {#if isListed}
    <button type="button" class="button" disabled={!onsave} onclick={onsave}>Save as CSV</button>
    <PlainTable label="The numbers of the sweep" lines={lines()} firstNumber={axes.length} />
    {#if cells.length > MAX_LINES_LISTED}<p class="quiet">
        The CSV file has the other {counted(cells.length - MAX_LINES_LISTED, 'situation')}.
      </p>{/if}
  {/if}
</details>

<style>
  details {
    flex-basis: 100%;
    min-width: 0;
    font-size: 0.875rem;
  }
  button {
    margin-block: 0.5rem;
  }
</style>
