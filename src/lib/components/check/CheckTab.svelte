<script lang="ts">
  import type { Situation } from '../../rules/rule-file.ts';
  import type { Bench } from '../../workspace/bench.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import FaultsCard from './FaultsCard.svelte';
  import TargetsCard from './TargetsCard.svelte';
  import TuneCard from './TuneCard.svelte';

  interface Props {
    live: LiveComparison;
    bench: Bench;
    isOwn: boolean;
    /** This view, and the same with every variant shown. */
    searches: { here: string; everyVariant: string };
    onopen: (situation: Situation) => void;
  }
  const { live, bench, isOwn, searches, onopen }: Props = $props();
  const study = $derived(live.study);
</script>

<div class="cards">
  <FaultsCard {study} {onopen} />
  <TargetsCard {live} {bench} {isOwn} search={searches.here} {onopen} />
  <TuneCard {study} {bench} search={searches.everyVariant} />
</div>
