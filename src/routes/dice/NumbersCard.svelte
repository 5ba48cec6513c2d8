<script lang="ts">
  import Card from '$lib/components/Card.svelte';
  import PlainTable from '$lib/components/PlainTable.svelte';
  import type { Reading } from '$lib/figures/spread.ts';
  import { totalRows, withTargets } from '$lib/figures/total-rows.ts';
  import {
    cellText,
    CHANCE_TITLES,
    NOT_LISTED,
    NOT_LISTED_NOTE,
    rowLabel,
    rowNotes,
  } from '$lib/wording/dice-figures.ts';
  import { READING_OPTIONS } from '$lib/wording/format.ts';
  import type { Shown } from './shown.ts';

  const { shown, reading }: { shown: Shown[]; reading: Reading } = $props();

  const MAX_ROWS = 200;

  const all = $derived(shown.map(({ totals }) => totals));
  const rolled = $derived(totalRows(all, MAX_ROWS, false));
  const laid = $derived(shown.length > 1 && reading === 'exactly' ? rolled : withTargets(rolled));
  /** One expression has room for all three readings. */
  const columns = $derived(
    shown.length === 1
      ? READING_OPTIONS.map(([reading, heading]) => ({ heading, reading, totals: all[0]! }))
      : shown.map(({ series, totals }) => ({ heading: series, reading, totals })),
  );
  const rows = $derived(
    laid.rows.map((row) => [
      rowLabel(row, laid, columns[0]!.reading),
      ...columns.map(({ totals, reading }) => cellText(totals, row, reading)),
    ]),
  );
  const notes = $derived([
    ...(shown.length > 1 ? [`${CHANCE_TITLES[reading]}.`] : []),
    ...rowNotes(laid),
    ...(laid.isCut || laid.width ? ['The CSV file lists each one.'] : []),
    ...(rows.flat().includes(NOT_LISTED) ? [NOT_LISTED_NOTE] : []),
  ]);
</script>

<Card title="The numbers" caption={notes.join(' ')}>
  <PlainTable
    label="The chance of each total"
    lines={[['Total', ...columns.map(({ heading }) => heading)], ...rows]}
  />
</Card>
