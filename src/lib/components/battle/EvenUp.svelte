<script lang="ts">
  import type { Draft } from '../../authoring/draft.ts';
  import { describeEvening, evenTarget, weakerArmy } from '../../balance/even-up.ts';
  import { tuneRequest } from '../../balance/tune/request.ts';
  import { hasOdds } from '../../figures/results.ts';
  import { tuneAll } from '../../answers/tune-all.ts';
  import type { LiveComparison } from '../../workspace/live-comparison.svelte.ts';
  import { LiveTask, type TaskWork } from '../../workspace/task.svelte.ts';
  import TaskStatus from '../TaskStatus.svelte';

  const { live, draft }: { live: LiveComparison; draft: () => Draft } = $props();
  const study = $derived(live.study);
  const playing = $derived(live.results.filter(hasOdds));

  /** An answer goes when the battle changes. */
  let asked: { study: unknown; work: TaskWork<string[]> } | undefined = $state.raw();
  const task = new LiveTask<string[]>(() => (asked?.study === study ? asked.work : undefined));

  function ask(): void {
    const { library, file, situation } = study;
    const settings = { draft: draft(), trials: live.run.trials, seed: live.run.seed };
    const results = playing;
    const work: TaskWork<string[]> = async (workerPool, { signal, onProgress }) => {
      const texts: string[] = [];
      for (const [at, result] of results.entries()) {
        const { variant } = result;
        const request = tuneRequest(library, { file, variant }, [evenTarget(result)], situation);
        const inputs = variant.battle!.armies[weakerArmy(result)].map(({ input }) => input);
        const tuning = await tuneAll(
          workerPool,
          request,
          { ...settings, inputs },
          {
            signal,
            onProgress: (share) => onProgress?.((at + share) / results.length, [...texts]),
          },
        );
        texts.push(describeEvening(file, request, tuning));
      }
      return texts;
    };
    asked = { study, work };
  }
</script>

{#if playing.length > 0}
  <div class="row">
    <button type="button" class="button" onclick={ask}>How many more make it even?</button>
  </div>
{/if}
<TaskStatus live={task} doing="Trying other sizes" />
{#each task.value ?? [] as text (text)}<p class="prose" data-testid="even">{text}</p>{/each}
