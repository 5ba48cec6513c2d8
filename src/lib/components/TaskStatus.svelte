<script lang="ts">
  import type { LiveTask } from '../workspace/task.svelte.ts';
  import Notice from './Notice.svelte';

  const { live, doing }: { live: LiveTask<unknown>; doing: string } = $props();
  const { task } = $derived(live);
</script>

{#snippet again()}
  <button type="button" class="button" onclick={() => live.runAgain()}>Run again</button>
{/snippet}

{#if task?.state === 'failed'}
  <Notice>{task.failure}{@render again()}</Notice>
{:else if task && task.state !== 'done'}
  <div class="row quiet" data-testid="task" data-state={task.state}>
    {#if task.state === 'running'}
      <span role="status">{doing}…</span>
      <progress value={task.share} aria-label={doing}></progress>
      <button type="button" class="button" onclick={() => task.cancel()}>Cancel</button>
    {:else}
      <span role="status">Cancelled before it had finished.</span>{@render again()}
    {/if}
  </div>
{/if}

<style>
  progress {
    flex: 1 1 5rem;
    max-width: 20rem;
    accent-color: var(--link);
  }
</style>
