<script lang="ts">
  import type { Subject } from '../../analysis/results.ts';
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
    search: string;
    /** The view in which to show a new variant of `parent`. */
    searchFrom: (parent: string) => string;
    onopen: (situation: Situation, subject?: Subject) => void;
  }
  const { live, bench, isOwn, search, searchFrom, onopen }: Props = $props();
  const study = $derived(live.study);
</script>

<div class="cards">
  <FaultsCard {study} {bench} {search} {onopen} />
  <TargetsCard {live} {bench} {isOwn} {search} {onopen} />
  <TuneCard {study} {bench} {searchFrom} />
</div>
