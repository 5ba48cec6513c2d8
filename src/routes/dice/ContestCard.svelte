<script lang="ts">
  import Card from '$lib/components/Card.svelte';
  import PlainTable from '$lib/components/PlainTable.svelte';
  import { pairsOf } from '$lib/figures/contest.ts';
  import { contestCells, NO_TIE_NOTE, NOT_LISTED } from '$lib/wording/dice-figures.ts';
  import type { Shown } from './shown.ts';

  const { shown }: { shown: Shown[] } = $props();

  const lines = $derived(
    pairsOf(shown).map(([a, b]) => [a.series, b.series, ...contestCells(a.totals, b.totals)]),
  );
  const note = $derived(lines.flat().includes(NOT_LISTED) ? ` ${NO_TIE_NOTE}` : '');
</script>

<Card title="Which beats which" caption="Each is rolled once, and the higher total wins.{note}">
  <PlainTable
    label="Wins, ties and losses"
    firstNumber={2}
    lines={[['Dice', 'Against', 'Wins', 'Ties', 'Loses'], ...lines]}
  />
</Card>
