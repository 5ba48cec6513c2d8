<script lang="ts">
  import type { Odds } from '../../figures/odds.ts';
  import { hasOdds } from '../../figures/results.ts';
  import { battleLines, describeLuck } from '../../wording/battle-words.ts';
  import { battleLengths } from '../../answers/battle-lengths.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { LiveTask } from '../../workspace/task.svelte.ts';
  import PlainTable from '../PlainTable.svelte';
  import TaskStatus from '../TaskStatus.svelte';

  const { live }: { live: LiveComparison } = $props();
  const study = $derived(live.study);
  const trials = $derived(live.run.trials);
  const seed = $derived(live.run.seed);
  const lengths = new LiveTask<Odds[]>(() => {
    const [asked, settings] = [study, { trials, seed }];
    return (workerPool, watch) => battleLengths(workerPool, asked, settings, watch);
  });
  const playing = $derived(live.results.filter(hasOdds));
</script>

{#if playing.length > 0}
  <p class="prose" data-testid="luck">{playing.map(describeLuck).join(' ')}</p>
  <PlainTable label="The battle in figures" lines={battleLines(live.results, lengths.value)} />
{/if}
<TaskStatus live={lengths} doing="Counting the engagements" />
<p class="quiet">{study.file.pieces.procedure!.says}</p>
