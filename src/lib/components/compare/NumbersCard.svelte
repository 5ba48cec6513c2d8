<script lang="ts">
  import { numberGroups } from '../../wording/number-rows.ts';
  import { seriesOf } from '../../charts/series.ts';
  import { counted, withCommas } from '../../problems/phrases.ts';
  import Card from '../Card.svelte';
  import Scroller from '../Scroller.svelte';
  import VariantName from '../VariantName.svelte';
  import type { Compared } from './compared.ts';

  const { file, playing, baseline, figure, settings, onsettings }: Compared = $props();

  const MAX_VALUES = 100;

  const measureName = $derived(settings?.listed ?? (figure ?? file.headline).measure);
  const measure = $derived(file.measures.get(measureName)!);
  const { groups, leftOut, tail } = $derived(
    numberGroups(file, measure, playing, baseline, MAX_VALUES),
  );
  const isSimulated = $derived(playing.some(({ trials }) => trials > 0));
  const isCompared = $derived(playing.length > 1);
</script>

<Card
  title="The numbers"
  help="statistics"
  caption="An interval shows sampling error: how far the simulation may be from the true odds."
  wide
>
  {#snippet actions()}
    {#if file.measures.size > 1}
      <select
        class="field"
        aria-label="Measure to list"
        bind:value={() => measureName, (listed) => onsettings?.({ listed })}
      >
        {#each file.measures.values() as { name, label } (name)}
          <option value={name}>{label}</option>
        {/each}
      </select>
    {/if}
  {/snippet}
  <Scroller label="Table of numbers">
    <table data-testid="numbers">
      <thead>
        <tr>
          <th scope="col" class="words outcome">{measure.label}</th>
          <th scope="col" class="words">Variant</th>
          <th scope="col">Exact</th>
          <th scope="col">Fraction</th>
          {#if isSimulated}
            <th scope="col">Count</th>
            <th scope="col">Simulated</th>
            <th scope="col">95% interval</th>
          {/if}
          {#if isCompared}<th scope="col">vs {baseline.variant.name}</th>{/if}
          {#if isCompared && isSimulated}<th scope="col">Its 95% interval</th>{/if}
        </tr>
      </thead>
      {#each groups as { label, rows }, group (group)}
        <tbody>
          <tr class="banner"><th scope="rowgroup" class="words" colspan="3">{label}</th></tr>
          {#each rows as row, index (row.result.variant.id)}
            <tr data-outcome={label} data-variant={row.result.variant.id}>
              {#if index === 0}<th scope="rowgroup" class="words outcome" rowspan={rows.length}>
                  {label}
                </th>{/if}
              <td class="words"><VariantName series={seriesOf(file, row.result.variant)} /></td>
              <td data-column="exact">{row.exact}</td>
              <td class={{ long: row.fraction.length > 30 }} data-column="fraction">
                {row.fraction}
              </td>
              {#if isSimulated}
                <td data-column="count">{row.count === null ? '' : withCommas(row.count)}</td>
                <td>{row.simulated}</td>
                <td>{row.interval}</td>
              {/if}
              {#if isCompared}<td data-column="difference">{row.difference}</td>{/if}
              {#if isCompared && isSimulated}<td>{row.differenceInterval}</td>{/if}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </Scroller>
  {#if leftOut > 0}<p class="quiet">Left out here: {counted(leftOut, 'higher value')}.</p>{/if}
  {#if tail}<p class="quiet">{tail} The CSV file lists each one.</p>{/if}
</Card>

<style>
  table {
    width: 100%;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.2rem 0 0.2rem 1rem;
    text-align: right;
    vertical-align: top;
    white-space: nowrap;
  }

  th.words:first-child {
    padding-left: 0;
  }

  thead th {
    color: var(--quiet);
    font-weight: 400;
  }

  tbody {
    border-top: 1px solid var(--faint);
  }

  .words {
    text-align: left;
  }

  /* On a phone each outcome's name goes above its rows, to leave room for the numbers. */
  .banner {
    display: none;
  }

  @media (max-width: 40rem) {
    .banner {
      display: table-row;
    }

    .outcome {
      display: none;
    }

    th,
    td {
      padding-inline: 0 0.7rem;
    }
  }

  .long {
    min-width: 16rem;
    font-size: 0.6875rem;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
