<script lang="ts">
  import Card from '$lib/components/Card.svelte';
  import PlainTable from '$lib/components/PlainTable.svelte';
  import { contestOf, ENDINGS, pairsOf } from '$lib/figures/contest.ts';
  import { chanceText } from '$lib/wording/dice-figures.ts';
  import type { Shown } from './shown.ts';

  const { shown }: { shown: Shown[] } = $props();

  const lines = $derived(
    pairsOf(shown).map(([a, b]) => {
      const contest = contestOf(a.totals, b.totals);
      return [a.series, b.series, ...ENDINGS.map((ending) => chanceText(contest[ending]))];
    }),
  );
</script>

<Card title="Which beats which" caption="Each is rolled once, and the higher total wins.">
  <PlainTable
    label="Wins, ties and losses"
    firstNumber={2}
    lines={[['Dice', 'Against', 'Wins', 'Ties', 'Loses'], ...lines]}
  />
</Card>
