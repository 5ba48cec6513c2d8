<script lang="ts">
  import { differenceIn } from '../../figures/differences.ts';
  import { bestMean, describeDifference, READING_OPTIONS } from '../../wording/format.ts';
  import { outcomeLabel, tailNote } from '../../wording/number-rows.ts';
  import { shownValues } from '../../figures/far-tail.ts';
  import type { VariantResult } from '../../figures/results.ts';
  import { binEstimates, binsFor, percentiles, type Reading } from '../../figures/spread.ts';
  import { isSameFigure } from '../../figures/figure.ts';
  import Histogram from '../../charts/Histogram.svelte';
  import type { ChanceGroup } from '../../charts/marks.ts';
  import { seriesOf } from '../../charts/series.ts';
  import { chanceMark } from '../../charts/to-marks.ts';
  import { writeNumber } from '../../probability/exact-number.ts';
  import type { Measure } from '../../rules/rule-file.ts';
  import Card from '../Card.svelte';
  import Segments from '../controls/Segments.svelte';
  import VariantName from '../VariantName.svelte';
  import type { Compared } from './compared.ts';
  import Terms from '../help/Terms.svelte';

  const {
    measure,
    file,
    playing,
    baseline,
    figure,
    onselect,
    settings,
    onsettings,
  }: Compared & { measure: Measure } = $props();

  const MAX_BINS = 32;
  const SHARES = [0.1, 0.5, 0.9];

  const CAPTIONS = {
    exactly: 'Chance of each.',
    'at-least': 'Chance of at least.',
    'at-most': 'Chance of at most.',
  };

  const keptReading = $derived(settings?.readings.get(measure.name));
  let reading: Reading = $derived(keptReading ?? 'exactly');
  const shown = $derived(shownValues(file, measure, playing));
  const bins = $derived(binsFor(shown.values as number[], MAX_BINS));
  const estimates = $derived(
    playing.map((result) => binEstimates(result, measure.name, bins, reading)),
  );
  const groups = $derived(
    bins.map(({ low, high, label }, bin): ChanceGroup => {
      const outcome = { measure: measure.name, value: low };
      const canSelect = reading === 'exactly' && low === high;
      return {
        label: low === high ? outcomeLabel(file, measure, low) : label,
        marks: playing.map(({ variant }, index) =>
          chanceMark(seriesOf(file, variant), estimates[index]![bin]!),
        ),
        isSelected: canSelect && isSameFigure(figure, outcome),
        select: canSelect && onselect ? () => onselect(outcome) : undefined,
      };
    }),
  );
  const isPartial = $derived(playing.some(({ refused, unfinished }) => refused ?? unfinished));

  function meanChange(result: VariantResult): string {
    const difference =
      result === baseline ? undefined : differenceIn({ measure: measure.name }, result, baseline);
    return difference ? describeDifference(difference, 'mean') : '';
  }
</script>

<Card
  chart={{ legend: playing.map(({ variant }) => seriesOf(file, variant)) }}
  title={measure.label}
  caption="{CAPTIONS[reading]}{isPartial
    ? ' Means and percentiles are of the trials that reach a result.'
    : ''}{shown.cut ? ` ${tailNote(shown)}` : ''}"
>
  {#snippet actions()}
    <Segments
      label="Chance of"
      options={READING_OPTIONS}
      value={reading}
      onchange={(chosen) =>
        settings
          ? onsettings?.({ readings: new Map([...settings.readings, [measure.name, chosen]]) })
          : (reading = chosen)}
    />
  {/snippet}
  <Histogram title={measure.label} {groups} shape={reading === 'exactly' ? 'bars' : 'curves'} />
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Variant</span></th>
        <th scope="col">
          <button
            type="button"
            class="link"
            aria-pressed={isSameFigure(figure, { measure: measure.name })}
            onclick={() => onselect?.({ measure: measure.name })}
          >
            Mean
          </button>
        </th>
        {#if playing.length > 1}<th scope="col">Change</th>{/if}
        <th scope="col"><Terms text="Median" /></th>
        <th scope="col" title="From the 10th percentile to the 90th">10th–90th</th>
      </tr>
    </thead>
    <tbody>
      {#each playing as result (result.variant.id)}
        {const [low, median, high] = $derived(
          percentiles(result, measure.name, SHARES).map(writeNumber),
        )}
        <tr>
          <th scope="row"><VariantName series={seriesOf(file, result.variant)} /></th>
          <td><b>{bestMean(result.measures.get(measure.name)!)}</b></td>
          {#if playing.length > 1}<td>{meanChange(result)}</td>{/if}
          <td>{median}</td>
          <td>{low === high ? low : `${low} to ${high}`}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

<style>
  table {
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.1rem 0 0.1rem 0.4rem;
    font-weight: 400;
    text-align: right;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  thead {
    color: var(--quiet);
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    border-radius: 0.2rem;
    background: color-mix(in srgb, var(--lit) 35%, transparent);
    color: var(--ink);
  }
</style>
