<script lang="ts">
  import Histogram from '$lib/charts/Histogram.svelte';
  import type { ChanceGroup } from '$lib/charts/marks.ts';
  import { chanceMark } from '$lib/charts/to-marks.ts';
  import Card from '$lib/components/Card.svelte';
  import Segments from '$lib/components/controls/Segments.svelte';
  import PlainTable from '$lib/components/PlainTable.svelte';
  import type { Reading } from '$lib/figures/spread.ts';
  import { chanceInRow, totalRows } from '$lib/figures/total-rows.ts';
  import {
    CHANCE_TITLES,
    rowLabel,
    rowNotes,
    summaryOf,
    SUMMARY_HEADINGS,
  } from '$lib/wording/dice-figures.ts';
  import { READING_OPTIONS } from '$lib/wording/format.ts';
  import type { Shown } from './shown.ts';

  interface Props {
    shown: Shown[];
    reading: Reading;
    onreading: (reading: Reading) => void;
  }

  const { shown, reading, onreading }: Props = $props();

  const MAX_POINTS = 121;
  /** Bars any narrower than this give way to curves. */
  const NARROWEST_BAR = 7;

  let width = $state(0);
  const laid = $derived(
    totalRows(
      shown.map(({ totals }) => totals),
      MAX_POINTS,
      true,
    ),
  );
  const groups = $derived(
    laid.rows.map((row): ChanceGroup => ({
      label: rowLabel(row, laid, reading),
      marks: shown.map(({ series, totals }) =>
        chanceMark(series, chanceInRow(totals, row, reading)),
      ),
      isSelected: false,
    })),
  );
  const hasRoom = $derived(
    shown.length === 1 || groups.length * shown.length * NARROWEST_BAR <= width,
  );
  const caption = $derived(
    [
      shown.every(({ totals }) => totals.solved)
        ? 'Exact odds.'
        : 'Figures with ≈ are simulated, and the upright lines are their 95% intervals.',
      ...rowNotes(laid),
      ...(laid.isEven ? [] : ['The totals are not evenly spaced.']),
    ].join(' '),
  );
</script>

<Card
  wide
  title={CHANCE_TITLES[reading]}
  {caption}
  chart={{ legend: shown.map(({ series }) => series) }}
>
  {#snippet actions()}
    <Segments label="Chance of" options={READING_OPTIONS} value={reading} onchange={onreading} />
  {/snippet}
  <Histogram
    title={CHANCE_TITLES[reading]}
    {groups}
    shape={reading === 'exactly' && hasRoom ? 'bars' : 'curves'}
    height={width > 500 ? 300 : 220}
  />
  <div bind:clientWidth={width}>
    <PlainTable
      label="Mean and spread"
      explainsHeadings
      lines={[
        ['Dice', ...SUMMARY_HEADINGS],
        ...shown.map(({ series, totals }) => [series, ...summaryOf(totals)]),
      ]}
    />
  </div>
</Card>
